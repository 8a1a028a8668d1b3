#!/bin/sh
# Usage: check-includes.sh ROOT
# A folder of the core includes only itself and the layers before it. Everything else is a host,
# and includes only the public API, its own folder and the arithmetic in common/.
set -eu
cd "$1"

layers="base layout shipwright world flight sense orders combat navigate helm gunnery think api"
hosts="sim trace scenario cli examples benchmarks"

folders=
for folder in include common src $hosts; do
    [ ! -d "$folder" ] || folders="$folders $folder"
done

# shellcheck disable=SC2086 # the list is meant to be split
find $folders -name '*.[ch]' -exec awk -v layers="$layers" '
function refuse(cause) {
    printf "%s:%d: %s\n", FILENAME, FNR, cause
    failed = 1
}

function exists(path,    line, found) {
    found = (getline line < path) >= 0
    close(path)
    return found
}

BEGIN {
    for (i = split(layers, names); i > 0; i--)
        rank[names[i]] = i
    # These two libraries stand on the core alone, and the core on nothing.
    beyond["common"] = beyond["src"] = "^voidhelm/(sim|trace|scenario)[.]h$"
    beyond["sim"] = "^voidhelm/(trace|scenario)[.]h$"
    beyond["trace"] = "^voidhelm/(sim|scenario)[.]h$"
}

FNR == 1 {
    split(FILENAME, place, "/")
    top = place[1]
    layer = top == "src" ? place[2] : ""
    if (top == "src" && !(layer in rank))
        refuse("src/" layer " is not among the layers in tools/check-includes.sh")
}

/^[ \t]*#[ \t]*include[ \t]*["<]/ {
    header = $0
    sub(/^[^"<]*/, "", header)
    quoted = header ~ /^"/
    header = substr(header, 2)
    sub(/[">].*/, "", header)
    folder = header ~ /\// ? substr(header, 1, index(header, "/") - 1) : ""

    if (header ~ /(^|\/)[.][.]?\// || header ~ /^\//)
        refuse(header " goes round the include path")
    else if (top in beyond && header ~ beyond[top])
        refuse(top " must not depend on " header)
    else if (folder == "" || folder == "voidhelm")
        next
    else if (top == "src" && folder in rank) {
        if (layer in rank && rank[folder] > rank[layer])
            refuse("src/" layer " must not include " header ", which is in a later layer")
    } else if ((quoted || folder in rank || folder == "src") && !exists(top "/" header))
        refuse(header " is neither public nor in " top "/")
}

END { exit failed }
' {} + >&2
