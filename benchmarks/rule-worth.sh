#!/bin/sh
# Usage: rule-worth.sh [PROGRAM [RUNS [PAGE]]]
# Measures what each combat rule is worth, and rewrites the table in docs/reference/rules-measured.md.
set -eu
export LC_ALL=C

root=$(cd "$(dirname "$0")/.." && pwd)
program=${1:-$root/build/voidhelm}
runs=${2:-500}
page=${3:-$root/docs/reference/rules-measured.md}
scratch=$(mktemp -d)
trap 'rm -rf "$scratch" "$page.new"' EXIT

rules() {
    cat <<'RULES'
None: the control|
Sticky locks|sticky_locks: false
The cap on attackers|max_attackers: 0
Reserves|when_all_full: join
Pursuit classes|pursuit_classes: false
Giving up a chase|chase_patience: 0
Weighted range|weighted_range: false
The clamp on skill|skill_min: 0.001, skill_max: 1000
Broadsides|combat_style: head_on
Station hysteresis|station_hysteresis: 0
Sampled bearing|sample_bearing: false
Juking|juke: 0
Vertical split|vertical_split: 0
Evasive roll|evasive_roll: false
Falling back|fall_back: false
Ramming|drones_ram: false
Leading targets|lead_targets: false
Clear lines of fire|clear_lines: false
Moving for a clear shot|move_for_clear_shot: false
No overkill|avoid_overkill: false
No hopeless launches|avoid_outrun: false
Point defence|point_defence: false
RULES
}

# A row of the table, from the CSV report on standard input. The first is the control, whose
# interval it leaves in a file for the others.
row() {
    awk -F, -v rule="$1" -v control="$scratch/control" -v settings="${2:+\`$2\`}" '
        NR == 1 { for (i = 1; i <= NF; i++) at[$i] = i }
        $1 != "faction" { next }
        $2 == "\"default\"" {
            rate = $at["win_rate"]; low = $at["win_low"]; high = $at["win_high"]
            undecided = ($at["draws"] + $at["timeouts"]) / $at["runs"]
            length_s = $at["median_length"]; locks_on = $at["lock_changes"]
        }
        $2 == "\"changed\"" {
            other = $at["win_rate"]; locks_off = $at["lock_changes"]
        }
        END {
            if (settings == "")
                print low "," high >control
            else if ((getline <control) > 0)
                finding = low > $2 + 0 ? "gains wins" : high < $1 + 0 ? "**costs wins**" : ""
            printf "| %s | %s | %.0f%% (%.0f-%.0f%%) | %.0f%% | %.0f%% | %.0f s | %.1f / %.1f | %s |\n",
                rule, settings, 100 * rate, 100 * low, 100 * high, 100 * other, 100 * undecided,
                length_s, locks_on, locks_off, finding
        }'
}

grep -q '^<!-- table -->$' "$page" && grep -q '^<!-- end of table -->$' "$page" || {
    echo "rule-worth.sh: $page lacks the comments that mark its table" >&2
    exit 2
}

version=$("$program" --version)
{
    echo "$runs battles a row, by $version."
    echo
    echo "| Rule that is off | Setting | Default wins (95% interval) | Changed wins | Undecided |" \
        "Median length | Lock changes, default / changed | The rule |"
    echo "|---|---|--:|--:|--:|--:|--:|---|"
    rules | while IFS='|' read -r rule settings; do
        "$program" balance "$root/scenarios/mirror.yaml" --runs "$runs" --csv \
            --set "factions.changed.ai={$settings}" >"$scratch/report.csv"
        row "$rule" "$settings" <"$scratch/report.csv"
    done
} >"$scratch/table"

awk -v table="$scratch/table" '
    /^<!-- end of table -->$/ { inside = 0 }
    !inside
    /^<!-- table -->$/ { inside = 1; while ((getline line <table) > 0) print line }
' "$page" >"$page.new"
mv "$page.new" "$page"
cat "$scratch/table"
