# The generated pages are current, and the first steps work as they are written.
. "$(dirname "$0")/common.sh"

"$build/voidhelm-settings-page" | diff "$source/docs/settings.md" - ||
    fail "docs/settings.md is out of date: run 'make docs'"
"$build/voidhelm-orders-page" <"$source/docs/orders.md" | diff "$source/docs/orders.md" - ||
    fail "docs/orders.md is out of date: run 'make docs'"
node "$source/bindings/generator/generate.mjs" --check
"$build/voidhelm" schema | diff "$source/scenarios/scenario.schema.json" - ||
    fail "scenarios/scenario.schema.json is out of date: run 'make docs'"

yaml_in() {
    awk '/^```/ { inside = /yaml/; next } inside' "$1"
}

yaml_in "$source/README.md" >readme.yaml
"$build/voidhelm" run readme.yaml

guide=$source/docs/getting-started.md
yaml_in "$guide" >duel.yaml
grep -E '^(build/voidhelm|grep) ' "$guide" >commands
ln -s "$build" build
sh -ex commands >/dev/null
