#!/usr/bin/env python3
"""Usage: abi.py record|check LIBRARY_FOLDER INCLUDE_FOLDER RECORD

The record has one fact a line: an exported function's library and signature, a field's offset and
type, or a constant's value. A break makes a recorded line untrue. An addition, such as a field at
the end of a struct, only makes new lines.
"""
import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path
from xml.etree import ElementTree

HEADING = "# The ABI on 64-bit Linux. Written by `make abi`, and checked by `make abi-check`."
UNUSED_FIELDS = ("reserved", "spare")  # which a later version may put to use


def run(*command):
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout


def exported_functions(libraries):
    """Maps each function to the soname of its library."""
    functions = {}
    for library in sorted(libraries.glob("libvoidhelm*.so")):
        soname = re.search(r"SONAME\s+(\S+)", run("objdump", "-p", library))[1]
        for name in re.findall(r" T (\w+)", run("nm", "-D", "--defined-only", library)):
            functions[name] = soname
    if not functions:
        sys.exit(f"abi.py: {libraries} has no shared libraries")
    return functions


def describe_types(functions, include):
    """Has abidw read a probe with a pointer to each function. The libraries' own debug information
    would lack the constants that they do not use, and would hold every private type."""
    headers = sorted(include.glob("voidhelm/*.h"))
    lines = [f"#include <voidhelm/{header.name}>" for header in headers]
    lines += [f"__typeof__({name}) *probe_{name};" for name in functions]
    # abidw tells anonymous enums apart poorly, so every constant goes into one with a name.
    text = re.sub(r"/\*.*?\*/", "", "".join(h.read_text("utf-8") for h in headers), flags=re.S)
    constants = re.findall(r"[{,]\s*(VH_\w+)", "".join(re.findall(r"\benum\b[^;]*;", text)))
    lines.append("enum probe {%s} constants;" % ",".join(f"probe_{c} = {c}" for c in constants))
    with tempfile.TemporaryDirectory() as scratch:
        source, probe = Path(scratch, "probe.c"), Path(scratch, "probe.so")
        source.write_text("\n".join(lines) + "\n")
        run(os.environ.get("CC", "cc"), "-g", "-fno-eliminate-unused-debug-types", "-shared",
            "-fPIC", "-I", include, source, "-o", probe)
        return ElementTree.fromstring(run("abidw", "--load-all-types", probe))


def facts(functions, corpus):
    types = {node.get("id"): node for node in corpus.iter() if node.get("id")}

    def spell(user):
        """Spells the type that a node refers to, less const, which no binary depends on."""
        node = types[user.get("type-id")]
        if node.tag == "function-type":
            parameters = ", ".join(spell(each) for each in node.findall("parameter"))
            return f"{spell(node.find('return'))}({parameters})"
        if node.tag == "pointer-type-def":
            return spell(node) + "*"
        if node.tag == "array-type-def":
            return spell(node) + "".join(f"[{each.get('length')}]" for each in node)
        is_ours = node.tag == "typedef-decl" and node.get("name").startswith("vh_")
        return spell(node) if is_ours or node.tag == "qualified-type-def" else node.get("name")

    for variable in corpus.iter("var-decl"):
        name = variable.get("name").removeprefix("probe_")
        if name in functions and variable.get("elf-symbol-id"):
            yield f"function {name}: {spell(variable).removesuffix('*')} in {functions[name]}"
    for struct in corpus.iter("class-decl"):
        for member in struct.findall("data-member"):
            field, offset = member[0].get("name"), int(member.get("layout-offset-in-bits")) // 8
            if struct.get("name").startswith("vh_") and not field.startswith(UNUSED_FIELDS):
                yield f"field {struct.get('name')}.{field}: {spell(member[0])} at {offset}"
    for constant in corpus.iter("enumerator"):
        if constant.get("name").startswith("probe_"):
            yield f"constant {constant.get('name').removeprefix('probe_')}: {constant.get('value')}"


def check(present, record):
    recorded = set(record.read_text().splitlines()) - {HEADING}
    now = dict(fact.split(": ", 1) for fact in present)
    broken = sorted(recorded - present)
    for subject, was in (fact.split(": ", 1) for fact in broken):
        print(f"{subject} was {was}, and is {now.get(subject, 'gone')}", file=sys.stderr)
    if broken:
        sys.exit("The ABI is broken. Undo that, or raise the major version and run `make abi`.")
    print(f"All {len(recorded)} recorded facts of the ABI hold; {len(present - recorded)} are new.")


def main(action, libraries, include, record):
    functions = exported_functions(libraries)
    present = set(facts(functions, describe_types(functions, include)))
    if action == "record":
        record.write_text("\n".join([HEADING, *sorted(present)]) + "\n")
    else:
        check(present, record)


if __name__ == "__main__":
    if len(sys.argv) != 5 or sys.argv[1] not in ("record", "check"):
        sys.exit(__doc__)
    main(sys.argv[1], *map(Path, sys.argv[2:]))
