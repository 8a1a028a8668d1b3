#!/bin/sh
# Usage: pilots.sh [PROGRAM [RUNS [PAGE]]]
# Fights each pilot against each scripted rival and against the rung below, and prints the two tables
# in Markdown. With PAGE, it also puts them between that page's marks.
set -eu
export LC_ALL=C

root=$(cd "$(dirname "$0")/.." && pwd)
program=${1:-$root/build/voidhelm}
runs=${2:-30}
page=${3:-}
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

pilots="basic rookie regular veteran ace"
rivals="charge focus kite jink bait"

# A title, the dimensions, and a side's ships of the standard fleet as CLASS:COUNT.
fleets() {
    cat <<'FLEETS'
Duel|2|fighter:1
5 fighters|2|fighter:5
5 fighters, 3D|3|fighter:5
4 interceptors, 3D|3|interceptor:4
3 frigates|2|frigate:3
Mixed, 3D|3|fighter:6 bomber:2 frigate:2 missile_boat:1
FLEETS
}

# Equal fleets face each other, with the classes side by side.
write_scenario() {
    echo "include: [standard]"
    echo "dimensions: $1"
    echo "factions: {blue: {enemies: [red]}, red: {}}"
    echo "ships:"
    y=0
    for group in $2; do
        ships="class: ${group%:*}, count: ${group#*:}, spacing: 70"
        echo "  - {name: blue-$y, faction: blue, $ships, position: [-450, $y]}"
        echo "  - {name: red-$y, faction: red, $ships, position: [450, $y], heading: 180}"
        y=$((y + 300))
    done
}

# A row: the label, blue's won:lost:undecided on each fleet, and their sum. The other arguments go
# to `balance`.
row() {
    label=$1
    shift
    for scenario in "$scratch"/*.yaml; do
        "$program" balance "$scenario" --runs "$runs" --jitter 60 --csv "$@"
    done >"$scratch/reports.csv"
    awk -F, -v label="$label" -v runs="$runs" '
        NR == 1 { for (i = 1; i <= NF; i++) at[$i] = i }
        $1 == "faction" && $2 == "\"blue\"" { won = int($at["win_rate"] * runs + 0.5) }
        $1 == "faction" && $2 == "\"red\"" {
            lost = int($at["win_rate"] * runs + 0.5)
            cells = cells " " won ":" lost ":" runs - won - lost " |"
            all_won += won; all_lost += lost; all += runs
        }
        END { print "| " label " |" cells " " all_won ":" all_lost ":" all - all_won - all_lost " |" }
    ' "$scratch/reports.csv"
}

heading() {
    echo
    echo "| Pilot | $1 |$(fleets | awk -F'|' '{ printf " %s |", $1 }') All |"
    echo "|---|---|$(fleets | awk '{ printf "--:|" }')--:|"
}

tables() {
    echo "$runs battles a cell, as won:lost:undecided, by $version."
    heading Rival
    for pilot in $pilots; do
        for rival in $rivals; do
            row "\`$pilot\` | \`$rival\`" --set "factions.blue.ai.pilot=$pilot" --rival "red=$rival"
        done
    done
    heading Against
    for pair in regular:rookie veteran:regular ace:veteran ace:basic; do
        row "\`${pair%:*}\` | \`${pair#*:}\`" --set "factions.blue.ai.pilot=${pair%:*}" \
            --set "factions.red.ai.pilot=${pair#*:}"
    done
}

if [ -n "$page" ] && ! { grep -q '^<!-- pilots -->$' "$page" &&
    grep -q '^<!-- end of pilots -->$' "$page"; }; then
    echo "pilots.sh: $page lacks the comments <!-- pilots --> and <!-- end of pilots -->" >&2
    exit 2
fi

version=$("$program" --version)
number=10
fleets | while IFS='|' read -r _ dimensions ships; do
    number=$((number + 1))
    write_scenario "$dimensions" "$ships" >"$scratch/$number.yaml"
done
tables >"$scratch/tables"
cat "$scratch/tables"

[ -n "$page" ] || exit 0
trap 'rm -rf "$scratch" "$page.new"' EXIT
awk -v tables="$scratch/tables" '
    /^<!-- end of pilots -->$/ { inside = 0 }
    !inside
    /^<!-- pilots -->$/ { inside = 1; while ((getline line <tables) > 0) print line }
' "$page" >"$page.new"
mv "$page.new" "$page"
