#!/bin/sh
# Usage: test.sh BUILD_FOLDER [SEED]    plays the game under Xvfb with real key events
# The game is paused, and each full stop plays one second of it, so the machine's load cannot change
# the outcome. The checks read the game's log.
set -eu
root=$(cd "$(dirname "$0")/../.." && pwd)
build=${1:?Usage: test.sh BUILD_FOLDER [SEED]}
seed=${2:-1}
program=${VOIDHELM_GAME:-$build/voidhelm-game}

if [ -z "${VOIDHELM_GAME:-}" ]; then
    "$root/tools/need.sh" game
    [ -e "$program" ] || cmake -S "$root" -B "$build" >/dev/null
    cmake --build "$build" --target voidhelm-game >/dev/null
fi

work=$(mktemp -d)
log=$work/log
screen= game=
trap 'kill $game $screen 2>/dev/null || true; wait; rm -rf "$work"' EXIT
trap 'exit 1' INT TERM

fail() {
    tail -n 30 "$log" "$work/errors" >&2
    echo "FAILED: $1" >&2
    exit 1
}

# await FILE PATTERN COUNT
await() {
    tries=0
    until [ "$(grep -c "$2" "$1")" -ge "$3" ]; do
        tries=$((tries + 1))
        [ $tries -lt 3000 ] || fail "no '$2' came"
        [ -z "$game" ] || kill -0 "$game" 2>/dev/null || fail "the game has stopped"
        sleep 0.02
    done
}

# SDL takes a press that comes within 2 ms of the same key's release for a repeat.
keys() { xdotool key --delay 4 --repeat-delay 8 "$@"; }

# play SECONDS
play() {
    wanted=$(($(grep -c ' world hash=' "$log" || true) + $1))
    keys --repeat "$1" period
    await "$log" ' world hash=' $wanted
}

# play_to_the_end: until one more game is won or lost
play_to_the_end() {
    ended=$(grep -Ec ' You (win|lose)' "$log" || true)
    for _ in $(seq 30); do
        play 10
        [ "$(grep -Ec ' You (win|lose)' "$log")" = "$ended" ] || return 0
    done
    fail "the game does not end"
}

# hold KEY SECONDS
hold() {
    xdotool keydown "$1"
    play "$2"
    xdotool keyup "$1"
}

# latest SHIP FIELD
latest() { sed -n "s/^[0-9.]* $1.* $2=\([^ ]*\).*/\1/p" "$log" | tail -n 1; }

# check WHAT AWK_CONDITION
check() {
    awk "BEGIN { exit !($2) }" || fail "$1: $2"
    echo "ok: $1"
}

# logged WHAT PATTERN
logged() {
    grep -Eq "^[0-9.]+ ($2)" "$log" || fail "$1"
    echo "ok: $1"
}

# wing WHAT FIELD CONDITION
wing() {
    for ship in Kite Tern; do
        check "$ship $1" "$(latest $ship "$2") $3"
    done
}

# wing_is FIELD WORD
wing_is() {
    for ship in Kite Tern; do
        check "$ship has the $1 $2" "\"$(latest $ship "$1")\" == \"$2\""
    done
}

touch "$log" "$work/errors" "$work/display"
Xvfb -displayfd 3 -noreset -nolisten tcp -screen 0 1120x630x24 3>"$work/display" 2>/dev/null &
screen=$!
await "$work/display" . 1
DISPLAY=:$(cat "$work/display")
export DISPLAY SDL_VIDEODRIVER=x11 SDL_RENDER_DRIVER=software SDL_FRAMEBUFFER_ACCELERATION=0
cp "$root/examples/game/ships.yaml" "$work/ships.yaml"
"$program" --paused --easy --pilot basic --seed "$seed" --save "$work/save" \
    --ships "$work/ships.yaml" >>"$log" 2>>"$work/errors" &
game=$!
await "$log" 'Drive the pirates' 1
xdotool search --sync --name Rockfall windowfocus
await "$log" listening 1

# Before the pirates arrive. R starts again, so that each order is tried in peace.
keys e
hold Up 1
check "the player moves" "$(latest Leader x) > 20 && $(latest Leader speed) > 40"
hold Down 1
check "the player brakes" "$(latest Leader speed) < 1"
hold Left 1
check "the player turns" "$(latest Leader angle) > 2"
hold space 1
logged "the player fires" "Leader fired"
play 2
wing_is activity formation
wing "keeps its slot" away "< 50"

keys r 5
play 4
wing "screens the player" x "> 20"
keys r
hold Up 1
keys 3
play 3
wing "holds" speed "< 1"
keys r 4
play 10
wing_is activity docked

# The militia, which is a squad.
# militia WHAT FIELD CONDITION
militia() {
    for ship in Pike-1 Pike-2 Pike-3 Pike-4; do
        check "$ship $1" "$(latest $ship "$2") $3"
    done
}
militia "waits to be called" x "< -190"
keys r 7
play 12
logged "the squad reports its arrival" "Militia: goto_pos is done"
militia "has come up behind the player" away "< 120"
keys 6
play 10
militia "has gone home" x "< -150"
keys r 8
play 30
logged "a sweep fights what it meets" "Pike-. hit (Lookout|Grim|Shrike|Magpie)"
keys r
play 9
keys Tab 9
play 6
check "the squad strikes the player's target" \
    "\"$(latest Pike-1 lock)\" == \"$(sed -n 's/.* Target: //p' "$log" | tail -n 1)\""

# A fight, twice from one save.
keys r
play 9
keys Tab 2 F5
play 1
wing_is lock "$(sed -n 's/.* Target: //p' "$log" | tail -n 1)"
play 9
straight=$(latest world hash)
keys F9
play 10
check "a loaded game goes on as the saved one did" "\"$(latest world hash)\" == \"$straight\""
truncate -s -9 "$work/save"
keys F9
play 1
logged "a cut save is refused" "Cannot load"

# On easy, the wing wins for an idle player. With the wing in port, that player loses.
keys 1
play_to_the_end
logged "pirates hunt and hit the player" "(Grim|Shrike|Magpie) hit Leader"
logged "wingmen hit pirates" "(Kite|Tern) hit (Grim|Shrike|Magpie)"
logged "the coward flees" "Lookout fled through the gate"
logged "a wounded pirate flees" "(Shrike|Magpie|Jackal|Vesper) fled through the gate"
logged "the game can be won" "You win"
keys r 4
play_to_the_end
logged "the game can be lost" "You lose"

! grep -Eq 'activity=(dogfight|evade)' "$log" || fail "a basic pilot used a tactic"

# The menu, in the middle of a fight.
# pilot_is WHAT WORD
pilot_is() {
    play 1
    check "$1" "\"$(latest world pilot)\" == \"$2\""
}
keys r
play 12
keys d Down Down Down Up Return
pilot_is "the arrows choose a difficulty" regular
keys F5 d 5
pilot_is "a number chooses one" ace
hold space 20
logged "aces dogfight" "(Grim|Shrike|Magpie) .*activity=dogfight"
keys d Escape r
pilot_is "a restart keeps the difficulty" ace
keys F9
pilot_is "a save holds the difficulty" regular

# edit SED_SCRIPT: saves a changed copy of the ships' file, as an editor would
edit() {
    sed "$1" "$root/examples/game/ships.yaml" >"$work/draft.yaml"
    mv "$work/draft.yaml" "$work/ships.yaml"
}
keys r
edit 's/max_speed: 60/max_speed: 25/'
await "$log" 'Reloaded the ships' 1
hold Up 1
check "an edit takes effect in play" "$(latest Leader speed) == 25"
edit 's/max_speed: 60/max_sped: 90/'
await "$log" 'Not reloaded: line [0-9]*: .*max_sped' 1
hold Up 1
check "an edit with a mistake changes nothing" "$(latest Leader speed) == 25"

keys Escape
wait "$game" || fail "the game ended badly"
game=
! grep ' struck rock' "$log" | grep -v ' Leader ' || fail "an AI ship struck a rock"
echo "ok: no AI ship struck a rock"
! grep '^voidhelm: ' "$work/errors" || fail "the library refused a call"
echo "ok: the library refused no call"
