# The generated pages, the schema and the generated parts of the bindings are current.
. "$(dirname "$0")/common.sh"

for page in classes objects orders parts settings weapons; do
    "$build/voidhelm-reference-pages" $page | diff "$source/docs/reference/$page.md" - ||
        fail "docs/reference/$page.md is out of date: run 'make docs'"
done
"$build/voidhelm" schema | diff "$source/scenarios/scenario.schema.json" - ||
    fail "scenarios/scenario.schema.json is out of date: run 'make docs'"
"$source/tools/with_node.sh" 20 node "$source/bindings/generator/generate.mjs" --check
