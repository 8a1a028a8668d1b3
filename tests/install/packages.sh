# The tarball and the .deb of `make dist` work when unpacked anywhere.
. "$(dirname "$0")/common.sh"

completions() {
    bash -c '. "$0"; COMP_WORDS=(voidhelm "$@"); COMP_CWORD=$#; _voidhelm; echo "${COMPREPLY[*]}"' \
        "$prefix/share/bash-completion/completions/voidhelm" "$@"
}

try_prefix() {
    prefix=$1
    skirmish=$prefix/share/voidhelm/scenarios/skirmish.yaml
    "$prefix/bin/voidhelm" run "$prefix/share/voidhelm/scenarios/duel.yaml" --html duel.html >/dev/null
    grep -q '<script' duel.html || fail "$prefix: the replay has no viewer"

    rm -rf out
    cmake -S game -B out -DCMAKE_PREFIX_PATH="$prefix" >/dev/null
    cmake --build out >/dev/null
    out/hello | grep -q ' wins after '
    out/whole "$skirmish" | grep -q '"outcome":"linked"'
    out/whole-shared "$skirmish" | grep -q '"outcome":"linked"'

    LC_ALL=C MANWIDTH=200 man --warnings -M "$prefix/share/man" voidhelm >page 2>warnings
    [ ! -s warnings ] || fail "$(cat warnings)"
    for command in run balance build; do
        for flag in $("$prefix/bin/voidhelm" $command --help | grep -o '^  --[a-z-]*'); do
            grep -q -e "$flag" page || fail "the man page lacks $command $flag"
            completions $command -- | grep -qw -e "$flag" || fail "$command $flag is not completed"
        done
    done
    [ "$(completions bal)" = balance ] || fail "commands are not completed"
    [ -z "$(completions run sk)" ] || fail "file names are not left to the shell"
}

copy_game
mkdir tarball
tar -xzf "$build"/dist/voidhelm-*.tar.gz -C tarball --strip-components=1
try_prefix "$scratch/tarball"

apt-get install --simulate "$build"/dist/voidhelm_*.deb >/dev/null
dpkg-deb --field "$build"/dist/voidhelm_*.deb Depends | grep -q libyaml || fail "Depends lacks libyaml"
dpkg-deb --extract "$build"/dist/voidhelm_*.deb deb
try_prefix "$scratch/deb/usr"
echo "The tarball and the .deb work."
