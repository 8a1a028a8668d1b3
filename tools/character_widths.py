#!/usr/bin/env python3
"""Usage: character_widths.py >apps/cli/support/unicode_widths.h

Lists the characters that do not take one column of a terminal, from Python's Unicode data.
"""
import itertools
import sys
import unicodedata
from typing import Iterator

SOFT_HYPHEN = 0xAD
RANGES_PER_LINE = 4


def width_of(code: int) -> int:
    character = chr(code)
    # Hangul's vowels and final consonants join the letter before them.
    joins = unicodedata.name(character, "").startswith(("HANGUL JUNGSEONG", "HANGUL JONGSEONG"))
    if joins or unicodedata.category(character) in ("Mn", "Me", "Cf") and code != SOFT_HYPHEN:
        return 0
    return 2 if unicodedata.east_asian_width(character) in ("W", "F") else 1


def ranges() -> Iterator[str]:
    """Unassigned characters are passed over, so that a range may span them."""
    codes = (code for code in range(sys.maxunicode) if unicodedata.category(chr(code)) != "Cn")
    for width, run in itertools.groupby(codes, width_of):
        members = list(run)
        if width != 1:
            yield f"{{0x{members[0]:05X}, 0x{members[-1]:05X}, {width}}},"


rows = list(ranges())
print(f"/* The characters of Unicode {unicodedata.unidata_version} that do not take one column, in "
      "order: first, last and width.\n * Made by tools/character_widths.py. */\n/* clang-format off */")
for start in range(0, len(rows), RANGES_PER_LINE):
    print(*rows[start:start + RANGES_PER_LINE])
