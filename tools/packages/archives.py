"""Writes archives and macOS universal files, so that equal contents give equal bytes."""

import gzip
import io
import struct
import tarfile
import time
import zipfile
from pathlib import Path

# An archive's contents, by their paths in it.
Files = dict[str, bytes]

MACH_O = b"\xcf\xfa\xed\xfe"
UNIVERSAL = b"\xca\xfe\xba\xbe"
EXECUTABLE_STARTS = (b"\x7fELF", b"MZ", MACH_O, UNIVERSAL)
# Apple's arm64 systems map a slice in pages of 2^14 bytes.
SLICE_ALIGNMENT_BITS = 14
# A zip cannot hold a date before 1980.
EARLIEST_ZIP_TIME = 315_532_800


def permissions(data: bytes) -> int:
    return 0o755 if data.startswith(EXECUTABLE_STARTS) else 0o644


def zip_of(files: Files, timestamp: int) -> bytes:
    date = time.gmtime(max(timestamp, EARLIEST_ZIP_TIME))[:6]
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, data in sorted(files.items()):
            entry = zipfile.ZipInfo(name, date)
            entry.external_attr = (0o100000 | permissions(data)) << 16
            archive.writestr(entry, data, zipfile.ZIP_DEFLATED)
    return buffer.getvalue()


def tgz_of(files: Files, timestamp: int) -> bytes:
    buffer = io.BytesIO()
    with tarfile.open(fileobj=buffer, mode="w", format=tarfile.USTAR_FORMAT) as archive:
        for name, data in sorted(files.items()):
            entry = tarfile.TarInfo(name)
            entry.size, entry.mode, entry.mtime = len(data), permissions(data), timestamp
            archive.addfile(entry, io.BytesIO(data))
    return gzip.compress(buffer.getvalue(), compresslevel=6, mtime=0)


def universal_file(slices: list[bytes]) -> bytes:
    """Joins Mach-O files as lipo does. Each keeps its own signature."""
    alignment = 1 << SLICE_ALIGNMENT_BITS
    header = UNIVERSAL + struct.pack(">I", len(slices))
    body = b""
    for data in slices:
        body += bytes(-len(body) % alignment)
        processor, variant = struct.unpack_from("<II", data, len(MACH_O))
        header += struct.pack(">5I", processor, variant, alignment + len(body), len(data),
                              SLICE_ALIGNMENT_BITS)
        body += data
    return header.ljust(alignment, b"\0") + body


def write_atomically(path: Path, data: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(f".{path.name}.partial")
    partial.write_bytes(data)
    partial.replace(path)
