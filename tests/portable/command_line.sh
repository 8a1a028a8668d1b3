#!/bin/sh
# Usage: command_line.sh NATIVE_PROGRAM WINDOWS_PROGRAM
# Gives both programs the same commands, the second under Wine. All that they print and write must be
# equal, byte for byte. Then tries what only Windows has.
set -eu
scenarios=$(cd "$(dirname "$0")/../../scenarios" && pwd)
native=$(realpath "$1") windows=$(realpath "$2")
scratch=$(mktemp -d)
export WINEPREFIX="${WINEPREFIX:-$scratch/wine}" WINEDEBUG=-all LC_ALL=C.UTF-8
export WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe='
trap '[ ! -d "$scratch/wine" ] || wineserver -k || true; rm -rf "$scratch"' EXIT

fail() {
    echo "$1" >&2
    exit 1
}

# Usage: both STATUS ARGUMENT...
both() {
    expected=$1 step=$((step + 1))
    shift
    for system in native windows; do
        status=0
        (cd "../$system" && "on_$system" "$@" <"$input" >"$step.out" 2>"$step.err") || status=$?
        [ $status = "$expected" ] ||
            fail "$system: '$*' ends with $status: $(cat "../$system/$step.err")"
    done
    diff -r ../native ../windows >&2 || fail "'$*' gives other bytes on Windows"
}

on_native() { "$native" "$@"; }
on_windows() { wine "$windows" "$@"; }
windows_path() { echo "Z:$1" | tr / '\134'; }

# Usage: interrupt ARGUMENT...    sends Ctrl-C once the command has begun to write its output
interrupt() {
    wine "$windows" "$@" >printed 2>/dev/null &
    until ls .voidhelm-* >/dev/null 2>&1; do
        kill -0 $! || fail "'$*' ends before it can be interrupted"
        sleep 0.1
    done
    sleep 0.5
    kill -INT $!
    ! wait $! || fail "'$*' reports success after Ctrl-C"
    ! ls .voidhelm-* 2>/dev/null || fail "'$*' leaves a temporary file after Ctrl-C"
}

# No code page holds all of these names. The scenario has Windows' line ends and separators.
mkdir -p "$scratch/native/艦隊 é/части"
cd "$scratch/native"
cp "$scenarios/duel.yaml" "$scenarios/skirmish.yaml" .
sed 's/kestrel/隼🚀/; s/blue/青/g' duel.yaml >"艦隊 é/части/бой.yaml"
printf 'include:\r\n  - части\\бой.yaml\r\n' >"艦隊 é/🚀.yaml"
echo old >記録.jsonl
cp -R . ../windows
cd ../windows
wine "$windows" --version >/dev/null 2>&1 || fail "Wine cannot run $windows"

step=0 input=/dev/null
both 0 check "艦隊 é/🚀.yaml"
both 0 run "艦隊 é/🚀.yaml" --trace 記録.jsonl --save 保存.snapshot --save-at 3
both 0 run skirmish.yaml --duration 30 --threads 3 --json --trace skirmish.jsonl
both 0 explain "艦隊 é/🚀.yaml" --ship 隼🚀 --at 3
both 0 balance duel.yaml --runs 6 --threads 3 --vary classes.fighter.hull=50,90 --html report.html
both 0 balance duel.yaml --runs 6 --shard 1/2 --out shard-1.json
both 0 balance duel.yaml --runs 6 --shard 2/2 --out shard-2.json
both 0 balance --merge shard-1.json shard-2.json --json
both 0 tune --random-hulls 1 --battles 64 --duration 5 --vary dogfight_range=0.3..1 --out ace.yaml
both 0 build --seed 7 --why --name 隼🚀 --out ship.yaml --svg ship.svg
both 0 settings
both 2 check 無.yaml
both 2 run duel.yaml --trace ./duel.yaml
both 1 run duel.yaml --trace 無/trace.jsonl
both 1 run duel.yaml --trace "艦隊 é"
input=保存.snapshot
both 0 resume - --trace -
input=記録.jsonl
both 0 view - --html replay.html

on_native run "艦隊 é/🚀.yaml" >expected
on_windows run "$(windows_path "$PWD/艦隊 é/🚀.yaml")" --trace NUL | cmp - expected ||
    fail "a path with a drive letter and backslashes gives another battle"
on_windows balance --merge '.\shard-*.json' --json | cmp - 8.out || fail "wildcards find no shards"
! on_windows run duel.yaml --trace DUEL.YAML 2>/dev/null || fail "it overwrites its own scenario"
# Wine cannot identify a file that a Linux shell has opened, so its own shell does the redirecting.
wine cmd /c "$(windows_path "$windows")" view - --html skirmish.jsonl '<' skirmish.jsonl 2>&1 |
    grep -q 'will not overwrite' || fail "it overwrites the trace on its standard input"
! on_windows run duel.yaml --trace new --save NEW --save-at 1 2>/dev/null ||
    fail "it writes two outputs to one file"
on_windows balance duel.yaml --runs 1 --set 'name="a b"' >report
grep -qF -e '--set "name=\"a b\""' report || fail "the command to replay is not quoted for Windows"

interrupt run duel.yaml --set until=duration --duration 1e9 --trace 記録.jsonl --trace-rate 0.01
cmp 記録.jsonl ../native/記録.jsonl || fail "Ctrl-C spoils the file that was there"
interrupt tune duel.yaml --battles 1000000 --out best.yaml
[ -s printed ] || fail "tune loses its best pilot after Ctrl-C"
echo "The command line gives equal bytes on Windows, in $step commands."
