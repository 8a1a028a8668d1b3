#!/usr/bin/env python3
"""Usage: manual.py man|bash PROGRAM

Prints the man page or the Bash completion, made from the program's own help.
"""
import re
import subprocess
import sys


def output(*command):
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout


def section(help_text, title):
    return re.search(rf"^{title}:\n((?: .*\n)*)", help_text, re.M)[1].splitlines()


def flags(help_text):
    """Each flag's spellings, the name of its value or "", and its meaning."""
    pattern = re.compile(r" +((?:-\w, )?--[\w-]+) (?:([^\sa-z]+|\S*[|=]\S*) )? *(.*)")
    return [pattern.fullmatch(line).groups("") for line in section(help_text, "Flags")]


def roff(text):
    return "\\&" + text.replace("\\", "\\e").replace("-", "\\-").replace("'", "\\(aq")


def man_flags(help_text):
    for spellings, value, meaning in flags(help_text):
        yield f".TP\n\\fB{roff(spellings)}\\fR \\fI{roff(value)}\\fR\n{roff(meaning)}"


def man(program, overview, commands):
    version = output(program, "--version").split()[1]
    yield f'.TH VOIDHELM 1 "" "Voidhelm {version}"\n.SH NAME\nvoidhelm \\- ship AI for space games'
    yield ".SH SYNOPSIS\n.B voidhelm\n.IR COMMAND \" [\" ARGUMENTS ]"
    yield f".SH DESCRIPTION\n{roff(overview.splitlines()[0])}\n.SH OPTIONS"
    yield from man_flags(overview)
    yield ".SH COMMANDS"
    for help_text in commands.values():
        yield ".SS " + roff(re.search(r"^Usage: (.*)", help_text, re.M)[1])
        yield roff(help_text.splitlines()[0])
        yield from man_flags(help_text)
        yield ".PP\nExamples:\n.nf"
        yield from map(roff, section(help_text, "Examples"))
        yield ".fi"
    yield ".SH EXIT STATUS\n" + roff(re.search(r"^Exit status: (.*)", overview, re.M)[1])
    yield ".SH FILES\n.TP\n.I /usr/share/voidhelm/scenarios\nExamples, and the scenario schema."


def bash(_program, overview, commands):
    def long_flags(help_text):
        return " ".join(spellings.split()[-1] for spellings, _, _ in flags(help_text))

    yield "# Completes voidhelm's commands and flags. Anything else is completed as a file name."
    yield "_voidhelm() {\n    local word=${COMP_WORDS[COMP_CWORD]} words="
    yield '    if [[ $COMP_CWORD == 1 || ${COMP_WORDS[1]} == help ]]; then'
    yield f'        words="{" ".join(commands)} {long_flags(overview)}"'
    yield "    elif [[ $word == -* ]]; then\n        case ${COMP_WORDS[1]} in"
    for name, help_text in commands.items():
        yield f'        {name}) words="{long_flags(help_text)}" ;;'
    yield '        esac\n    fi\n    COMPREPLY=($(compgen -W "$words" -- "$word"))\n}'
    yield "complete -o default -F _voidhelm voidhelm"


def main(write, program):
    overview = output(program, "--help")
    names = [line.split()[0] for line in section(overview, "Commands")]
    commands = {name: output(program, name, "--help") for name in names}
    print("\n".join(write(program, overview, commands)))


if __name__ == "__main__":
    WRITERS = {"man": man, "bash": bash}
    if len(sys.argv) != 3 or sys.argv[1] not in WRITERS:
        sys.exit(__doc__)
    main(WRITERS[sys.argv[1]], sys.argv[2])
