"""Usage: snippets.py SOURCE COMPILER

Compiles the C fragments of the pages for users against the public headers.
"""
import subprocess
import sys
from pathlib import Path

from manual import blocks, pages

# What the fragments take for granted that a game has.
CONTEXT = """
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <voidhelm/scenario.h>
#include <voidhelm/sim.h>
#include <voidhelm/trace.h>
#include <voidhelm/vector.h>
#include <voidhelm/voidhelm.h>
vh_world *world, *next_world, *history[8];
vh_id blue, red, dart, ship, player, bomber, flagship, station, *offer;
vh_vec3 here, there;
vh_body *bodies;
vh_command *commands;
vh_aim *shots;
vh_shape *shapes;
vh_placement *layout;
vh_event event;
vh_trace *trace;
FILE *file;
double dt, now;
uint32_t count, capacity, offer_count;
uint64_t seed, tick, late;
bool has_paid(uint64_t tag);
void carry_out(const vh_event *request);
void play_tick(vh_world *world, uint64_t tick);
"""

# The first quotes the headers, and the second the library's own source.
NOT_FRAGMENTS = ("api.md", "CONTRIBUTING.md")


def program(source: Path) -> str:
    """Each fragment becomes the body of a function, unless it is a function already."""
    parts = [CONTEXT]
    for page in pages(source):
        for block in blocks(page):
            if block.language == "c" and page.name not in NOT_FRAGMENTS:
                text = f'#line {block.line} "{page.relative_to(source)}"\n{block.text}'
                is_function = block.text.startswith("static ")
                parts.append(text if is_function else f"void f{len(parts)}(void) {{\n{text}}}")
    return "\n".join(parts)


if __name__ == "__main__":
    root = Path(sys.argv[1])
    flags = ["-std=c17", "-Wall", "-Werror", "-Wno-unused-function", "-fsyntax-only"]
    flags += [f"-I{root}/include", "-xc", "-"]
    compiled = subprocess.run([sys.argv[2], *flags], input=program(root).encode(), check=False)
    sys.exit(compiled.returncode)
