# A Node.js that is too old stops nothing, and is named as the cause. Node and npm are stand-ins.
. "$(dirname "$0")/common.sh"

cmake=$(command -v cmake)
mkdir bin
printf '#!/bin/sh\necho called >>"%s/npm-calls"\nexit 1\n' "$scratch" >bin/npm
chmod +x bin/npm

use_node() {
    printf '#!/bin/sh\necho %s\n' "$1" >bin/node
    chmod +x bin/node
}

bundle() {
    PATH="$scratch/bin" "$cmake" -DSOURCE="$source/apps/viewer" -DWORK="$scratch/work" \
        -DOUTPUT="$scratch/page.c" -DWANTED=ON -P "$source/cmake/BundleViewer.cmake" 2>said
}

use_node v12.22.9
bundle
grep 'without the replay viewer: Node.js 12.22.9 was too old' said
grep 'Node.js 12.22.9 was too old' page.c
[ ! -e npm-calls ] || fail "it ran npm with Node.js 12"

use_node v18.19.0
bundle
[ -e npm-calls ] || fail "it did not try to bundle with Node.js 18"

PATH="$scratch/bin:$PATH"
"$source/tools/need.sh" node 2>said
grep 'Node.js v18.19.0 is too old' said
status=0
"$source/tools/with_node.sh" 20 touch ran || status=$?
[ $status = 77 ] && [ ! -e ran ] || fail "a step that needs 20 was not skipped"

use_node v100.0.0
"$source/tools/need.sh" node 2>said
[ ! -s said ] || fail "it complained of a new Node.js"
"$source/tools/with_node.sh" 20 touch ran
[ -e ran ] || fail "a step was skipped with a new Node.js"
