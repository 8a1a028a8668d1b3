"""Usage: links.py SOURCE

Checks that the manual's links, anchors and pictures resolve, that the C names which it uses exist,
and that no page or picture is left out of it.
"""
import re
import sys
from collections.abc import Iterator
from pathlib import Path

from manual import pages, prose

C_NAME = re.compile(r"\b(?:vh|VH)_\w+")


def anchors(page: Path) -> set[str]:
    """The names that GitHub gives to the page's headings."""
    headings = re.findall(r"^#+ (.*)", prose(page), re.M)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def local_links(page: Path) -> Iterator[tuple[Path, str]]:
    """The file and the anchor of each link or picture that stays within the project."""
    text = re.sub(r"`[^`\n]*`", "", prose(page))
    for link in re.findall(r'(?:\]\(|src=")([^)"]+)', text):
        path, _, anchor = link.partition("#")
        if "://" not in path:
            yield (page.parent / path).resolve() if path else page, anchor


def broken_links(source: Path) -> Iterator[str]:
    for page in pages(source):
        for target, anchor in local_links(page):
            if not target.exists():
                yield f"{page}: there is no {target}"
            elif anchor and anchor not in anchors(target):
                yield f"{page}: {target.name} has no heading #{anchor}"


def unknown_names(source: Path) -> Iterator[str]:
    """Only the pages for users are held to the public headers."""
    headers = "".join(path.read_text("utf-8") for path in source.glob("include/voidhelm/*.h"))
    public = set(C_NAME.findall(headers))
    for page in pages(source):
        if page.name not in ("CONTRIBUTING.md", "architecture.md"):
            for name in sorted(set(C_NAME.findall(prose(page))) - public):
                yield f"{page}: no public header has {name}"


def left_out(source: Path) -> Iterator[str]:
    index = source / "docs/README.md"
    indexed = {target for target, _ in local_links(index)}
    for page in set(source.glob("docs/**/*.md")) - indexed - {index}:
        yield f"{page}: the index does not list it"
    shown = {target for page in pages(source) for target, _ in local_links(page)}
    for picture in set(source.glob("docs/images/*")) - shown:
        yield f"{picture}: no page shows it"


if __name__ == "__main__":
    root = Path(sys.argv[1]).resolve()
    sys.exit("\n".join([*broken_links(root), *unknown_names(root), *left_out(root)]) or None)
