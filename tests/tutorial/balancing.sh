# The tutorial's commands work as they are written, and show what its text says.
. "$(dirname "$0")/guide.sh"

extract_steps tutorial/balancing.md
# A program that was built without Node has no viewer, and must say so.
sh -e step-2 >/dev/null 2>said && test -s battle.html || grep -i node said
for step in step-*; do
    [ "$step" = step-2 ] || sh -e "$step" >"$step.out"
done

# The figure in a column of each row that starts with two given words.
figures() {
    awk -v row="$2" -v column="$3" '$1 " " $2 == row { print $column + 0 }' "$1"
}

[ "$(figures step-1.out 'picket wins' 4)" -ge 85 ] || fail "the picket does not nearly always win"
[ "$(figures step-1.out 'raiders torpedo' 3)" -gt 50 ] || fail "most bombers launch"
grep -q 'Ships of raiders not yet lost' strike.html
grep -qF -- "$(grep -o -- '--jitter [0-9]*' step-2)" step-1.out || fail "the jitter has changed"

[ "$(figures step-3.out 'raiders wins' 4 | tail -n 1)" -gt 50 ] || fail "armour does not win"
[ "$(figures step-3.out 'raiders torpedo' 3 | tail -n 1)" -lt 25 ] || fail "armour does not launch"
[ "$(grep -c ',faction,"raiders"' escorts.csv)" = 6 ] || fail "there are not six variants"
grep -q '^Strike: 100 battles' step-5.out
grep -q '^Break-even: classes.striker.hull=' step-6.out || fail "there is no even hull"
grep -Eq '^striker .*(too weak|useless)' step-7.out || fail "the striker is not too dear"
