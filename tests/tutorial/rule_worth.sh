# The script behind docs/reference/rules-measured.md knows every setting that it names, and keeps the prose.
. "$(dirname "$0")/guide.sh"

published=$source/docs/reference/rules-measured.md
cp "$published" page.md
sh "$source/benchmarks/rule-worth.sh" "$build/voidhelm" 1 page.md >/dev/null
grep -q '^1 battles a row' page.md

without_figures() {
    grep -v 'battles a row' "$1" | cut -d '|' -f 1-3
}
[ "$(without_figures page.md)" = "$(without_figures "$published")" ] ||
    fail "the page and the script have different rows: run benchmarks/rule-worth.sh"
