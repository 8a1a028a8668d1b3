#!/bin/sh
# Usage: check-includes.sh ROOT
# Within a library or a program, a folder includes only itself and the folders before it in the lists
# below. Between them there is only the public API, and src/shared, which depends on none of them.
set -eu
cd "$1"

layers="
src/shared
src/core: base layout shipwright world flight sense orders command combat tactics navigate helm
          gunnery think explain snapshot api
src/sim: state physics weapons services report script snapshot api
src/scenario: data yaml read edit populate api
src/trace
apps/cli: system support rivals battle replay build balance roster tune commands
"

folders=
for folder in include src apps/cli examples benchmarks; do
    [ ! -d "$folder" ] || folders="$folders $folder"
done

# shellcheck disable=SC2086 # the list is meant to be split
find $folders -name '*.[ch]' -exec env LAYERS="$layers" awk '
function refuse(cause) {
    printf "%s:%d: %s\n", FILENAME, FNR, cause
    failed = 1
}

function exists(path,    line, found) {
    found = (getline line < path) >= 0
    close(path)
    return found
}

function folder_of(path) {
    sub(/\/[^\/]*$/, "", path)
    return path
}

# The library or program that a file belongs to: src/core, apps/cli, examples.
function part_of(path,    names) {
    split(path, names, "/")
    return names[1] == "src" || names[1] == "apps" ? names[1] "/" names[2] : names[1]
}

# Where the compiler finds a header; "" for one of the system.
function resolve(header,    roots, i) {
    split(folder_of(FILENAME) " include src apps/cli .", roots, " ")
    for (i = 1; i in roots; i++)
        if (exists(roots[i] "/" header))
            return roots[i] == "." ? header : roots[i] "/" header
    return ""
}

BEGIN {
    count = split(ENVIRON["LAYERS"], words, /[ \n]+/)
    for (i = 1; i <= count; i++)
        if (words[i] ~ /\//) {
            part = words[i]
            sub(/:$/, "", part)
            rank[part] = count # its own files may use all of its folders
        } else if (words[i] != "")
            rank[part "/" words[i]] = i
    beyond["src/shared"] = beyond["src/core"] = "^voidhelm/(sim|trace|scenario)[.]h$"
    beyond["src/sim"] = "^voidhelm/(trace|scenario)[.]h$"
    beyond["src/trace"] = "^voidhelm/(sim|scenario)[.]h$"
}

FNR == 1 {
    part = part_of(FILENAME)
    folder = folder_of(FILENAME)
    if (FILENAME ~ /^(src|apps)\// && !(folder in rank))
        refuse(folder " is not among the layers in tools/check-includes.sh")
}

/^[ \t]*#[ \t]*include[ \t]*["<]/ {
    header = $0
    sub(/^[^"<]*["<]/, "", header)
    sub(/[">].*/, "", header)
    path = resolve(header)
    other = part_of(path)

    if (header ~ /(^|\/)[.][.]?\// || header ~ /^\//)
        refuse(header " goes round the include path")
    else if (part in beyond && header ~ beyond[part])
        refuse(part " must not depend on " header)
    else if (path == "" || other == "include" || other == "src/shared" && part ~ /^src\//)
        next
    # The benchmarks time the thread pool of the command line.
    else if (other != part && !(part == "benchmarks" && other == "apps/cli"))
        refuse(header " is neither public nor in " part)
    else if (folder in rank && rank[folder_of(path)] > rank[folder])
        refuse(folder " must not include " header ", which is in a later layer")
}

END { exit failed }
' {} + >&2
