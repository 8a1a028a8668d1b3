"""Usage: check_metas.py PACKAGE

Checks what Unity would silently ignore: a file without a .meta, a GUID that is used twice or has
changed, a library for the wrong platform, and a scene that names a script which is not there."""
import json
import re
import sys
from pathlib import Path

# Users' scenes hold this number, so it may never change.
PILOT_GUID = "8cd4bd58d01e050ba5fd802b192dabad"
PLAYERS = {"linux-x86_64": "Linux64", "linux-arm64": "EmbeddedLinux", "windows-x86_64": "Win64", "macos": "OSXUniversal"}


def require(holds: object, otherwise: str) -> None:
    if not holds:
        sys.exit(otherwise)


package = Path(sys.argv[1])
assets = {}
for path in package.rglob("*"):
    if path.suffix == ".meta":
        require(path.with_suffix("").exists(), f"{path} describes nothing")
    elif not path.name.endswith("~") and "Documentation~" not in path.parts:
        meta = Path(f"{path}.meta")
        require(meta.exists(), f"{path} has no .meta")
        guid = re.findall(r"^guid: ([0-9a-f]{32})$", meta.read_text(), re.M)[0]
        require(assets.setdefault(guid, path) == path, f"{path} has the GUID of {assets[guid]}")
        require(("folderAsset: yes" in meta.read_text()) == path.is_dir(), f"{meta} is of the wrong kind")

require(assets.get(PILOT_GUID) == package / "Runtime/VoidhelmPilot.cs", "the GUIDs have changed")
for meta in package.glob("Plugins/*/*.meta"):
    enabled = set(re.findall(r": (\w+)\n +second:\n +enabled: 1", meta.read_text())) - {"Editor"}
    require(enabled == {PLAYERS[meta.parent.name]}, f"{meta} is for {enabled}")
for sample in json.loads((package / "package.json").read_text())["samples"]:
    scenes = list((package / sample["path"]).glob("*.unity"))
    require(scenes, f"{sample['path']} has no scene")
    for scene in scenes:
        require(set(re.findall(r"guid: (\w+)", scene.read_text())) <= set(assets), f"{scene} names a missing script")
print(f"ok    {len(assets)} .meta files")
