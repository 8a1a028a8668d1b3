# The generated pages, the schema and the generated parts of the bindings are current.
. "$(dirname "$0")/common.sh"

"$build/voidhelm-settings-page" | diff "$source/docs/settings.md" - ||
    fail "docs/settings.md is out of date: run 'make docs'"
"$build/voidhelm-orders-page" <"$source/docs/orders.md" | diff "$source/docs/orders.md" - ||
    fail "docs/orders.md is out of date: run 'make docs'"
node "$source/bindings/generator/generate.mjs" --check
"$build/voidhelm" schema | diff "$source/scenarios/scenario.schema.json" - ||
    fail "scenarios/scenario.schema.json is out of date: run 'make docs'"
