"""Finds the manual's pages, and splits a page into its prose and its fenced code blocks."""
import re
from pathlib import Path
from typing import NamedTuple

FENCED = re.compile(r"^```(\w*)\n(.*?)^```$", re.M | re.S)


class Block(NamedTuple):
    language: str
    text: str
    line: int  # of the first line inside the fence


def pages(source: Path) -> list[Path]:
    return sorted([*source.glob("*.md"), *source.glob("docs/**/*.md")])


def blocks(page: Path) -> list[Block]:
    text = page.read_text("utf-8")
    return [
        Block(match[1], match[2], text.count("\n", 0, match.start(2)) + 1)
        for match in FENCED.finditer(text)
    ]


def prose(page: Path) -> str:
    return FENCED.sub("", page.read_text("utf-8"))
