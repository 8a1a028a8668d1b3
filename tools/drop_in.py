#!/usr/bin/env python3
"""Usage: drop_in.py FOLDER

Writes the core and the simulator as voidhelm.c and voidhelm.h. Private names are unique only
within a source file, so one that is already taken gets its file's name as a suffix.
"""
import re
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
PUBLIC = [ROOT / "include/voidhelm" / name for name in ("voidhelm.h", "vector.h", "sim.h")]
GUARDS = ROOT / "src/core/base/exact.h"

# The vectorisers of GCC 12 make fused add-subtracts on x86, whatever fp-contract says.
UNFUSED = """#if defined(__GNUC__) && !defined(__clang__) && defined(__FP_FAST_FMA)
#pragma GCC optimize("fp-contract=off", "no-tree-slp-vectorize", "no-tree-loop-vectorize")
#endif
"""

# Warnings that only joining the files brings about.
QUIET = """#if defined(__clang__) /* the headers' inline functions are now in the main file */
#pragma clang diagnostic ignored "-Wunused-function"
#elif defined(__GNUC__) /* messages are meant to be cut to fit */
#pragma GCC diagnostic ignored "-Wformat-truncation"
#endif
"""

INCLUDE = re.compile(r'^#include "([^"]+)".*\n', re.M)
MACRO = re.compile(r"^#define (\w+)", re.M)
DIRECTIVE = re.compile(r"^#(?:.*\\\n)*.*", re.M)
TOKEN = re.compile(r'''/\*.*?\*/|//[^\n]*|"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|\w+|->|\S''', re.S)
AFTER_A_NAME = ("(", "[", "=", ",", ";", "__attribute__")


def tokens(text):
    """Yields each token outside comments, with the texts of the two before it and the one after."""
    found = [match for match in TOKEN.finditer(text) if match[0][:2] not in ("/*", "//")]
    words = ["", ""] + [match[0] for match in found] + [""]
    for i, match in enumerate(found):
        yield match, words[i], words[i + 1], words[i + 3]


def follow_brackets(brackets, word, two_back, one_back):
    """Keeps a stack of the open brackets, with the keyword in place of a type's brace."""
    if word == "{":
        keywords = [each for each in (one_back, two_back) if each in ("struct", "union", "enum")]
        brackets.append(keywords[0] if keywords else word)
    elif word in ("(", "["):
        brackets.append(word)
    elif word in (")", "]", "}") and brackets:
        brackets.pop()


def private_names(text):
    """The statics, types, tags and enumerators that a file declares outside its functions."""
    names, brackets, is_private, in_value = set(), [], False, False
    for match, two_back, one_back, after in tokens(DIRECTIVE.sub("", text)):
        word = match[0]
        if not brackets and word in ("static", "VH_INLINE", "typedef"):
            is_private = True
        elif not brackets and word in ("=", ","):
            in_value = word == "="
        elif not brackets and (word == ";" or one_back + word == "){" and not in_value):
            is_private = in_value = False
        elif word.isidentifier() and word not in ("void", "__attribute__"):
            is_tag = not brackets and one_back in ("struct", "union", "enum") and after == "{"
            is_enumerator = brackets == ["enum"] and one_back in ("{", ",")
            is_pointer = brackets == ["("] and two_back + one_back == "(*" and after == ")"
            is_declarator = is_pointer or not brackets and after in AFTER_A_NAME
            if is_tag or is_enumerator or is_private and not in_value and is_declarator:
                names.add(word)
        follow_brackets(brackets, word, two_back, one_back)
    return names


def rename(text, names):
    """Struct members are left alone, since the struct may come from another file."""
    pieces, brackets, done = [], [], 0
    for match, two_back, one_back, after in tokens(text):
        word = match[0]
        declares_member = (brackets[-1:] in (["struct"], ["union"]) and after in (";", ",", "[")
                           or brackets[-2:] == ["struct", "("] and two_back + one_back == "(*")
        if word in names and one_back not in (".", "->") and not declares_member:
            pieces += [text[done:match.start()], names[word]]
            done = match.end()
        follow_brackets(brackets, word, two_back, one_back)
    return "".join(pieces) + text[done:]


def locate(name, includer):
    for folder in (includer.parent, ROOT / "src", ROOT / "include"):
        if (folder / name).is_file():
            return folder / name
    sys.exit(f"drop_in.py: {includer} includes {name}, which does not exist")


class Joiner:
    def __init__(self):
        self.visible = {}  # for each file so far: what every name that it sees is now called
        self.taken = set()

    def add_includes(self, path, output):
        visible = {}
        for name in INCLUDE.findall(path.read_text("utf-8")):
            visible.update(self.add(locate(name, path), output))
        return visible

    def add(self, path, output):
        """Appends the file once, after those that it includes."""
        if path in self.visible:
            return self.visible[path]
        visible = self.visible[path] = self.add_includes(path, output)
        text = INCLUDE.sub("", path.read_text("utf-8"))
        place = path.relative_to(ROOT)
        macros = set(MACRO.findall(text))
        is_header = path.suffix == ".h"
        # A source file's macros end with it, so they can clash only with what is there already.
        own = private_names(text) | (macros if is_header else macros & self.taken)
        for name in sorted(own - visible.keys()):
            is_shared = is_header and name.lower().startswith("vh")
            clashes = name in self.taken and not is_shared
            visible[name] = f"{name}_{place.parent.name}_{place.stem}" if clashes else name
            self.taken.add(visible[name])
        if not is_header:
            text += "".join(f"#undef {name}\n" for name in sorted(macros))
        output.append(f"/* ---- {place.as_posix()} ---- */\n{rename(text, visible)}")
        return visible


def banner(summary):
    licence = (ROOT / "LICENSE").read_text("utf-8").strip()
    return f"/* Voidhelm: {summary}\nMade by tools/drop_in.py; edit the sources.\n\n{licence}\n*/\n"


def main(folder):
    joiner = Joiner()
    header = [banner("the API of the core and the simulator.")]
    for path in PUBLIC:
        joiner.add(path, header)

    # The guards come first, so that they also cover the public header's inline arithmetic.
    source = [banner("the core and the simulator. Compile as C17, and link with -lm.")]
    joiner.add(GUARDS, source)
    source += [UNFUSED, QUIET, '#include "voidhelm.h"\n']
    files = [path for part in ("shared", "core", "sim") for path in sorted(ROOT.glob(f"src/{part}/**/*.c"))]
    for path in files:
        joiner.add_includes(path, source)
    for path in files:
        joiner.add(path, source)

    folder.mkdir(parents=True, exist_ok=True)
    (folder / "voidhelm.h").write_text("\n".join(header), "utf-8")
    (folder / "voidhelm.c").write_text("\n".join(source), "utf-8")


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    main(Path(sys.argv[1]))
