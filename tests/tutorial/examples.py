"""Usage: examples.py SOURCE BUILD [COMMAND...]

Tries the manual's examples. Each page gets a folder of its own that looks like the checkout.

yaml     is checked as a scenario. A first line such as `# duel.yaml` names it for later blocks.
sh       is run, if it starts with the voidhelm program.
console  is run. The lines under each `$ command` must be among those that it prints, in order.

Each COMMAND is one that this build was made without, so its examples are left out.
"""
import os
import re
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

from manual import Block, blocks, pages

# balancing.sh and shards.sh run these, and check more than that they work.
TESTED_ELSEWHERE = ("balancing.md", "many-machines.md")


def commands(block: Block, folder: Path) -> Iterator[tuple[str, list[str]]]:
    """The shell commands that try the block, each with the lines that it must print."""
    if block.language == "yaml":
        named = re.match(r"# (\S+\.yaml)\n", block.text)
        name = named[1] if named else "example.yaml"
        (folder / name).write_text(block.text, "utf-8")
        yield f"voidhelm check {name}", []
    elif block.language == "sh" and re.match(r"(build/)?voidhelm ", block.text):
        yield block.text, []
    elif block.language == "console":
        for step in re.split(r"^\$ ", block.text, flags=re.M)[1:]:
            command, *expected = step.splitlines()
            yield command, expected


def fault(command: str, expected: list[str], folder: Path) -> str | None:
    run = subprocess.run(["sh", "-ec", command], cwd=folder, encoding="utf-8", check=False,
                         stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
    if run.returncode != 0:
        return f"`{command}` failed:\n{run.stdout}"
    unread = iter(run.stdout.splitlines())
    for line in expected:
        if line not in unread:
            return f"`{command}` did not print `{line}`, but:\n{run.stdout}"
    return None


def faults(page: Path, source: Path, build: Path, absent: list[str]) -> Iterator[str]:
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        (folder / "scenarios").symlink_to(source / "scenarios")
        (folder / "build").symlink_to(build)
        for block in blocks(page):
            for command, expected in commands(block, folder):
                if any(f"voidhelm {name} " in command for name in absent):
                    continue
                print(f"{page.name}:{block.line}: {command.splitlines()[0]}")
                if found := fault(command, expected, folder):
                    yield f"{page}:{block.line}: {found}"


def main(source: Path, build: Path, absent: list[str]) -> None:
    os.environ["PATH"] = f"{build}{os.pathsep}{os.environ['PATH']}"
    tried = [page for page in pages(source) if page.name not in TESTED_ELSEWHERE]
    found = [each for page in tried for each in faults(page, source, build, absent)]
    sys.exit("\n".join(found) or None)


if __name__ == "__main__":
    main(Path(sys.argv[1]).resolve(), Path(sys.argv[2]).resolve(), sys.argv[3:])
