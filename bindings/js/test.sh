#!/bin/sh
# Usage: test.sh BUILD_FOLDER
# Packs the npm package, installs it outside the checkout, and tests it in Node, in Chromium and under Vite
# against the voidhelm program in that folder.
set -eu
VOIDHELM=$(cd "${1:?usage: test.sh BUILD_FOLDER}" && pwd)/voidhelm
[ -x "$VOIDHELM" ] || { echo "test.sh: there is no program $VOIDHELM" >&2; exit 2; }
# The program's build has made the module already, unless it lacked the tools.
module=${VOIDHELM%/*}/apps/viewer/module
[ ! -f "$module/inputs.sha256" ] || export VOIDHELM_WASM="$module"
cd "$(dirname "$0")"
../../tools/need.sh wasm node browser
[ node_modules/.package-lock.json -nt package-lock.json ] ||
    npm ci --prefer-offline --no-audit --no-fund

INSTALLED=$(mktemp -d)
trap 'rm -rf "$INSTALLED"' EXIT
export INSTALLED VOIDHELM
tsc=$PWD/node_modules/.bin/tsc
types=$PWD/node_modules/@types

npm pack --loglevel=warn --pack-destination "$INSTALLED"
cp examples/*.mjs test/consumer.mts "$INSTALLED"
(
    cd "$INSTALLED"
    echo '{"private": true}' >package.json
    npm install --offline --no-audit --no-fund ./voidhelm-*.tgz
)

status=0
(
    npm run --silent lint && cd "$INSTALLED" &&
        "$tsc" --noEmit --strict --allowJs --checkJs --skipDefaultLibCheck --module nodenext \
            --typeRoots "$types" --types node --target es2022 consumer.mts own-physics.mjs convoy.mjs
) &
linting=$!
node --test --test-reporter=spec test/*.test.mjs || status=1
wait $linting || status=1
exit $status
