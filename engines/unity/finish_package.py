#!/usr/bin/env python3
"""Usage: finish_package.py FOLDER

Completes a copy of engines/unity/package that has its libraries in Plugins/PLATFORM: adds the C#
binding, the licence, the manual, the version, and a .meta file for every file and folder. Unity
cannot write those in an installed package, and ignores whatever lacks one."""
import hashlib
import json
import re
import shutil
import sys
from pathlib import Path
from typing import Dict, NamedTuple, Optional

ROOT = Path(__file__).resolve().parents[2]


class Platform(NamedTuple):
    player: str  # Unity's name for the build target
    cpu: str
    editor: Optional[str]  # the system whose editor loads it


# Unity has no desktop player or editor for Linux on ARM, only Embedded Linux.
PLATFORMS: Dict[str, Platform] = {
    "linux-x86_64": Platform("Standalone: Linux64", "x86_64", "Linux"),
    "linux-arm64": Platform("EmbeddedLinux: EmbeddedLinux", "ARM64", None),
    "windows-x86_64": Platform("Standalone: Win64", "x86_64", "Windows"),
    "macos": Platform("Standalone: OSXUniversal", "AnyCPU", "OSX"),
}
DESKTOPS = ["Standalone: Linux64", "Standalone: OSXUniversal", "Standalone: Win", "Standalone: Win64"]
IMPORTERS = {".cs": "MonoImporter", ".asmdef": "AssemblyDefinitionImporter", ".md": "TextScriptImporter",
             ".txt": "TextScriptImporter", ".yaml": "TextScriptImporter"}


def guid(path: str) -> str:
    """Users' scenes name scripts by this, so neither it nor a component's path may ever change."""
    return hashlib.sha256(f"voidhelm/{path}".encode()).hexdigest()[:32]


def platform_entry(target: str, enabled: bool, **settings: str) -> str:
    lines = "".join(f"\n        {key}: {value}" for key, value in settings.items()) or " {}"
    return f"  - first:\n      {target}\n    second:\n      enabled: {enabled:d}\n      settings:{lines}\n"


def plugin_importer(platform: Platform) -> str:
    entries = [platform_entry("Any: ", False),
               platform_entry("Editor: Editor", platform.editor is not None, CPU=platform.cpu,
                              DefaultValueInitialized="true", OS=platform.editor or "Linux"),
               platform_entry(platform.player, True, CPU=platform.cpu)]
    entries += [platform_entry(other, False, CPU="None") for other in DESKTOPS if other != platform.player]
    return ("PluginImporter:\n  externalObjects: {}\n  serializedVersion: 2\n  isPreloaded: 0\n"
            "  isOverridable: 0\n  platformData:\n" + "".join(entries))


def importer(path: Path) -> str:
    if path.is_dir():
        return "folderAsset: yes\nDefaultImporter:\n  externalObjects: {}\n"
    if path.parent.parent.name == "Plugins":
        if path.parent.name not in PLATFORMS:
            sys.exit(f"{path}: the folder's name is not one of {', '.join(PLATFORMS)}")
        return plugin_importer(PLATFORMS[path.parent.name])
    name = "PackageManifestImporter" if path.name == "package.json" else IMPORTERS.get(path.suffix, "DefaultImporter")
    return f"{name}:\n  externalObjects: {{}}\n" + ("  serializedVersion: 2\n" if path.suffix == ".cs" else "")


def write_metas(package: Path) -> None:
    """Unity hides a folder that ends in ~, but a sample is imported with the .meta files inside it."""
    for path in sorted(package.rglob("*")):
        if path.suffix != ".meta" and not path.name.endswith("~") and path.parent.name != "Documentation~":
            name = path.relative_to(package).as_posix()
            Path(f"{path}.meta").write_text(f"fileFormatVersion: 2\nguid: {guid(name)}\n{importer(path)}  userData: \n")


def write_version(package: Path) -> None:
    header = (ROOT / "include/voidhelm/base.h").read_text()
    manifest = json.loads((package / "package.json").read_text())
    manifest["version"] = re.findall(r'#define VH_VERSION "(.+)"', header)[0]
    (package / "package.json").write_text(json.dumps(manifest, indent=2) + "\n")


def main() -> None:
    if len(sys.argv) != 2 or not Path(sys.argv[1], "package.json").is_file():
        sys.exit(__doc__)
    package = Path(sys.argv[1])
    shutil.copytree(ROOT / "bindings/csharp/Voidhelm", package / "Binding", dirs_exist_ok=True)
    shutil.copy(ROOT / "LICENSE", package / "LICENSE.md")
    (package / "Documentation~").mkdir(exist_ok=True)
    for page in ("unity.md", "csharp.md"):
        shutil.copy(ROOT / "docs/how-to" / page, package / "Documentation~")
    write_version(package)
    write_metas(package)


if __name__ == "__main__":
    main()
