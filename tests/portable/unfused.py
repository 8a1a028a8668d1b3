#!/usr/bin/env python3
"""Usage: unfused.py BUILD_FOLDER

Checks that the build's guard, and not only a flag, keeps multiply-adds from being fused. The largest
source of each folder is compiled as the build does it, but by clang, which fuses unless told not to.
"""
import json
import shlex
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
Entry = dict[str, str]


def fuses(entry: Entry, guarded: bool) -> bool:
    words = shlex.split(entry["command"])
    flags = [word for word in words if word.startswith(("-I", "-D", "-std"))]
    for flag, value in zip(words, words[1:]):
        if flag == "-isystem" or flag == "-include" and guarded:
            flags += [flag, value]
    code = subprocess.run(["clang", *flags, "-S", "-emit-llvm", "-o", "-", entry["file"]],
                          cwd=entry["directory"], check=True, stdout=subprocess.PIPE, text=True)
    return "llvm.fmuladd" in code.stdout


def main(build: Path) -> None:
    entries: list[Entry] = json.loads((build / "compile_commands.json").read_text("utf-8"))
    entries.sort(key=lambda entry: Path(entry["file"]).is_file() and Path(entry["file"]).stat().st_size)
    largest = {Path(entry["file"]).parent: entry for entry in entries}
    chosen = [entry for folder, entry in sorted(largest.items())
              if folder.is_relative_to(ROOT / "src") or folder.is_relative_to(ROOT / "apps")]
    if not any(fuses(entry, guarded=False) for entry in chosen):
        sys.exit("clang fuses nothing even without the guard, so this test shows nothing")
    fused = [entry["file"] for entry in chosen if fuses(entry, guarded=True)]
    if fused:
        sys.exit("multiply-adds are fused in:\n" + "\n".join(fused))
    print(f"No multiply-add is fused in the sources of {len(chosen)} folders.")


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    main(Path(sys.argv[1]))
