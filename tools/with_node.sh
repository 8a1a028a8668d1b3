#!/bin/sh
# Usage: with_node.sh MAJOR [COMMAND...]
# Runs the command if Node.js has at least that version. If it is older, says so and exits with 77,
# which the tests and .ci/run count as skipped. Bundling the viewer takes 18, and all else 20.
set -eu
wanted=$1
shift
version=$(node --version)
major=${version#v}
if [ "${major%%.*}" -lt "$wanted" ]; then
    echo "Node.js $version is too old${1:+ for '$*'}: install $wanted or later, from nodejs.org." >&2
    exit 77
fi
[ $# = 0 ] || exec "$@"
