#!/bin/sh
# Usage: matchups.sh [PROGRAM [RUNS]]
# Fights classes of the standard fleet against each other, and prints the table that is in
# docs/reference/scenarios.md.
set -eu
export LC_ALL=C

root=$(cd "$(dirname "$0")/.." && pwd)
program=${1:-$root/build/voidhelm}
runs=${2:-20}
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# The side that should win comes first.
matchups() {
    cat <<'MATCHUPS'
4 fighter 3 bomber
5 fighter 1 frigate
5 interceptor 4 fighter
8 interceptor 1 missile_boat
8 drone 4 interceptor
3 bomber 1 frigate
6 bomber 1 cruiser
2 bomber 1 missile_boat
1 frigate 3 interceptor
1 frigate 8 drone
1 cruiser 2 frigate
1 cruiser 6 fighter
2 missile_boat 1 frigate
3 missile_boat 1 cruiser
MATCHUPS
}

# Two cells of the table, from the CSV report on standard input.
cells() {
    awk -F, '
        NR == 1 { for (i = 1; i <= NF; i++) at[$i] = i }
        $1 == "faction" && $2 == "\"blue\"" {
            printf " %.0f%% | %.0f s |", 100 * $at["win_rate"], $at["median_length"]
        }'
}

echo "| These | Against | Wins in 2D | Median length | Wins in 3D | Median length |"
echo "|---|---|--:|--:|--:|--:|"
matchups | while read -r blues blue reds red; do
    cat >"$scratch/battle.yaml" <<BATTLE
include: [standard]
factions: {blue: {enemies: [red]}, red: {}}
ships:
  - {name: b, class: $blue, faction: blue, count: $blues, spacing: 70, position: [-600, 0]}
  - {name: r, class: $red, faction: red, count: $reds, spacing: 70, position: [600, 0], heading: 180}
BATTLE
    printf '| %s `%s` | %s `%s` |' "$blues" "$blue" "$reds" "$red"
    for dimensions in 2 3; do
        "$program" balance "$scratch/battle.yaml" --set "dimensions=$dimensions" --runs "$runs" \
            --jitter 60 --csv >"$scratch/report.csv"
        cells <"$scratch/report.csv"
    done
    echo
done
