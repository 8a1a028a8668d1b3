"""Gathers the licences of the code that is linked into the libraries and the program."""

import re
from pathlib import Path

from archives import Files
from builds import Platform, Workshop
from inputs import zig_library_folder


def of_library(checkout: Path, workshop: Workshop, platforms: list[Platform]) -> Files:
    own = (checkout / "LICENSE").read_bytes()
    libc = zig_library_folder(workshop.zig) / "libc"
    files = {
        "voidhelm.txt": own,
        "libyaml.txt": (workshop.sources["libyaml"] / "License").read_bytes(),
        # zig links in its compiler-rt, whose mathematics come partly from musl. Its licence is MIT,
        # like ours, and not every distribution of zig installs the text.
        "zig.txt": re.sub(rb"Copyright .*", b"Copyright (c) Zig contributors", own, count=1),
        "musl.txt": (libc / "musl/COPYRIGHT").read_bytes(),
    }
    if any(platform.name.startswith("windows") for platform in platforms):
        files["mingw-w64.txt"] = (libc / "mingw/COPYING").read_bytes()
    return files


def of_program(workshop: Workshop) -> Files:
    """What the program has beside the library."""
    zlib_header = (workshop.sources["zlib"] / "zlib.h").read_bytes()
    return {
        "jansson.txt": (workshop.sources["jansson"] / "LICENSE").read_bytes(),
        # The header's first comment is the licence. Older releases have no other copy of it.
        "zlib.txt": zlib_header[len(b"/* "):zlib_header.index(b"*/")],
        "three.js.txt": (workshop.viewer / "work/node_modules/three/LICENSE").read_bytes(),
        "studio.txt": (workshop.viewer / "studio.html.licences").read_bytes(),
    }
