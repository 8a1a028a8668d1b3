# The generated page is current, and the first steps work as they are written.
. "$(dirname "$0")/common.sh"

"$build/voidhelm-settings-page" | diff "$source/docs/settings.md" - ||
    fail "docs/settings.md is out of date: run 'make docs'"

guide=$source/docs/getting-started.md
awk '/^```/ { inside = /yaml/; next } inside' "$guide" >duel.yaml
grep '^build/voidhelm ' "$guide" >commands
ln -s "$build" build
ln -s "$source/scenarios" scenarios
sh -ex commands >/dev/null
