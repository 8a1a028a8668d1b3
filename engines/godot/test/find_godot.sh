#!/bin/sh
# Prints the path of Godot 4: $GODOT, or else the one on PATH. Failing those, on Debian it unpacks
# the testing suite's Godot into a cache folder, from the mirror that apt uses.
set -eu
suite=forky
cache=${XDG_CACHE_HOME:-$HOME/.cache}/voidhelm/godot-$suite

give_up() {
    echo "$1" >&2
    echo "Install Godot 4.6 or later, and put it on PATH or name it in GODOT." >&2
    exit 1
}

if [ -n "${GODOT:-}" ]; then
    command -v "$GODOT" || give_up "GODOT is '$GODOT', which is not a program."
    exit
fi
command -v godot || command -v godot4 || command -v "$cache/godot" && exit

[ -z "${NO_INSTALL:-}" ] || give_up "Godot is missing."
# shellcheck disable=SC2016 # apt expands it
debian_mirror() { apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' 2>/dev/null | head -n 1; }
sudo=
[ "$(id -u)" = 0 ] || sudo=sudo
[ -e /etc/debian_version ] || give_up "Godot is missing, and can be fetched only on Debian."
[ -n "$(debian_mirror)" ] || $sudo apt-get update -qq >&2 || true
mirror=$(debian_mirror)
[ -n "$mirror" ] || give_up "Godot is missing, and apt has no Debian mirror from which to fetch it."
"$(dirname "$0")/../../../tools/need.sh" debootstrap >&2

echo "Fetching Godot from Debian $suite into $cache" >&2
mkdir -p "${cache%/*}"
work=$(mktemp -d "$cache.XXXXXX")
trap '$sudo rm -rf "$work"' EXIT
trap 'exit 1' HUP INT TERM
# Every recent suite shares the script of sid, and an older debootstrap does not know this one's name.
$sudo env PATH="$PATH:/usr/sbin" debootstrap --download-only --variant=minbase --include=godot \
    "$suite" "$work/download" "$mirror" sid >"$work/log" 2>&1 ||
    give_up "debootstrap failed: $(tail -n 5 "$work/log")"
for package in "$work"/download/var/cache/apt/archives/*.deb; do
    dpkg-deb --extract "$package" "$work/root"
done

# It needs that suite's C library, so it starts through that library's own loader.
cat >"$work/root/godot" <<'WRAPPER'
#!/bin/sh
root=$(dirname "$0")
for loader in "$root"/usr/lib/*-linux-gnu/ld-linux*; do libraries=${loader%/*}; done
exec "$loader" --library-path "$libraries:$libraries/pulseaudio" "$root/usr/bin/godot" "$@"
WRAPPER
chmod +x "$work/root/godot"
"$work/root/godot" --version >&2 || give_up "The Godot that was fetched does not start."
mv -T "$work/root" "$cache"
echo "$cache/godot"
