#!/usr/bin/env python3
"""Cross-compiles Voidhelm, and packs it for Godot, for Unity and for each platform."""

import argparse
import os
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

sys.dont_write_bytecode = True

import licences
from archives import Files, tgz_of, universal_file, write_atomically, zip_of
from builds import PLATFORMS, Platform, Workshop, run_quietly
from inputs import find_sources, find_zig, output_of

CHECKOUT = Path(__file__).resolve().parents[2]
ADD_ON = "addons/voidhelm"


def read_folder(folder: Path, leaving: tuple[str, ...] = ()) -> Files:
    """The files under a folder, but for those under the entries named in `leaving`."""
    files = {}
    for entry in folder.iterdir():
        if entry.name not in leaving:
            paths = entry.rglob("*") if entry.is_dir() else [entry]
            files |= {path.relative_to(folder).as_posix(): path.read_bytes()
                      for path in paths if path.is_file()}
    return files


def under(folder: str, files: Files) -> Files:
    return {f"{folder}/{name}": data for name, data in files.items()}


def engine_libraries(workshop: Workshop, platforms: list[Platform], kind: str) -> Files:
    """One library for each platform. `kind` is its folder in a build: combined or godot."""
    files = {}
    for platform in platforms:
        slices = [(workshop.folder / build / "checkout" / kind / platform.library).read_bytes()
                  for build in platform.targets]
        files[f"{platform.name}/{platform.library}"] = (
            universal_file(slices) if len(slices) > 1 else slices[0])
    return files


def platform_package(workshop: Workshop, platform: Platform, build: str) -> Files:
    folder = workshop.folder / build
    notices = licences.of_library(CHECKOUT, workshop, [platform]) | licences.of_program(workshop)
    libraries = {path.name: path.read_bytes() for path in (folder / "checkout/combined").iterdir()
                 if path.name in (platform.library, "voidhelm.lib")}
    return {
        f"bin/{platform.program}": (folder / platform.program).read_bytes(),
        **under("lib", libraries),
        **under("include", read_folder(CHECKOUT / "include")),
        **under("scenarios", read_folder(CHECKOUT / "scenarios")),
        **under("lua/voidhelm", read_folder(CHECKOUT / "bindings/lua/voidhelm")),
        **under("licenses", notices),
    }


def godot_package(workshop: Workshop, platforms: list[Platform]) -> Files:
    godot = CHECKOUT / "engines/godot"
    scripts = read_folder(godot / ADD_ON, leaving=("bin",))
    return {
        **under(ADD_ON, scripts),
        **under(f"{ADD_ON}/bin", engine_libraries(workshop, platforms, "godot")),
        **under(f"{ADD_ON}/licenses", licences.of_library(CHECKOUT, workshop, platforms)),
        **under("demo", read_folder(godot / "demo", leaving=("addons", ".godot", ".gitignore"))),
        **under(f"demo/{ADD_ON}", using_outer_libraries(scripts)),
    }


def using_outer_libraries(scripts: Files) -> Files:
    """Godot takes scripts only from inside a project, but loads a library from anywhere."""
    inner = re.compile(rb'"(?:res://addons/voidhelm/|\./)?bin/')
    outer = f'"res://../{ADD_ON}/bin/'.encode()
    return {name: inner.sub(outer, data) if name.endswith(".gdextension") else data
            for name, data in scripts.items()}


def unity_package(workshop: Workshop, platforms: list[Platform]) -> Files:
    unity = CHECKOUT / "engines/unity"
    added = {
        **under("Plugins", engine_libraries(workshop, platforms, "combined")),
        **under("Licenses", licences.of_library(CHECKOUT, workshop, platforms)),
    }
    with tempfile.TemporaryDirectory() as scratch:
        package = Path(scratch) / "package"
        shutil.copytree(unity / "package", package)
        for name, data in added.items():
            write_atomically(package / name, data)
        run_quietly(sys.executable, unity / "finish_package.py", package)
        return under("package", read_folder(package))


def read_version() -> str:
    header = (CHECKOUT / "include/voidhelm/base.h").read_text()
    return re.findall(r'#define VH_VERSION "(.*)"', header)[0]


def source_time() -> int:
    """The date of every packed file. It follows the sources, since editors reload by date."""
    if given := os.environ.get("SOURCE_DATE_EPOCH"):
        return int(given)
    if (CHECKOUT / ".git").exists():
        return int(output_of("git", "-C", CHECKOUT, "log", "-1", "--format=%ct"))
    return int((CHECKOUT / "CHANGELOG.md").stat().st_mtime)


def write_packages(workshop: Workshop, platforms: list[Platform], output: Path) -> None:
    version, timestamp = read_version(), source_time()

    def write(name: str, archive: bytes) -> None:
        write_atomically(output / name, archive)
        print(f"{output / name} ({len(archive) / 1e6:.1f} MB)")

    for platform in platforms:
        for build in platform.targets:
            name = f"voidhelm-{version}-{build}"
            files = under(name, platform_package(workshop, platform, build))
            write(f"{name}.zip", zip_of(files, timestamp))
    write(f"voidhelm-godot-{version}.zip", zip_of(godot_package(workshop, platforms), timestamp))
    write(f"voidhelm-unity-{version}.tgz", tgz_of(unity_package(workshop, platforms), timestamp))


def main() -> None:
    names = [platform.name for platform in PLATFORMS]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("work", type=Path, help="the folder to build in")
    parser.add_argument("output", type=Path, help="the folder for the packages")
    parser.add_argument("platforms", nargs="*", help=f"some of {', '.join(names)} (default: all)")
    parser.add_argument("--jobs", type=int, default=os.cpu_count())
    arguments = parser.parse_args()
    for name in arguments.platforms:
        if name not in names:
            sys.exit(f"There is no platform '{name}'. Choose from {', '.join(names)}.")
    platforms = [each for each in PLATFORMS if each.name in (arguments.platforms or names)]

    work = arguments.work.resolve()
    workshop = Workshop(work, find_zig(), find_sources(work / "sources"), arguments.jobs)
    workshop.write_drop_in()
    for platform in platforms:
        for build, target in platform.targets.items():
            workshop.compile(build, target)
    write_packages(workshop, platforms, arguments.output)


if __name__ == "__main__":
    try:
        main()
    except (OSError, subprocess.CalledProcessError) as error:
        sys.exit(f"The packages could not be made: {error}")
