#!/bin/sh
# Usage: dist.sh BUILD_FOLDER
# Packs a finished build into BUILD_FOLDER/dist: a tarball, the drop-in and, on Debian, a .deb.
set -eu
umask 022
tools=$(cd "$(dirname "$0")" && pwd)
build=$(cd "$1" && pwd)
dist=$build/dist
version=$("$build/voidhelm" --version | cut -d ' ' -f 2)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

stage() {
    cmake --install "$build" --prefix "$scratch/$1" --strip >/dev/null
    mkdir -p "$1/share/man/man1" "$1/share/bash-completion/completions"
    "$tools/manual.py" man "$build/voidhelm" >"$1/share/man/man1/voidhelm.1"
    gzip -9n "$1/share/man/man1/voidhelm.1"
    "$tools/manual.py" bash "$build/voidhelm" >"$1/share/bash-completion/completions/voidhelm"
}

# A package's maintainer is whoever packs it. The project has no address of its own to give.
maintainer() {
    person=${DEBFULLNAME:-$(git -C "$tools" config user.name || true)}
    address=${DEBEMAIL:-$(git -C "$tools" config user.email || true)}
    case $address in
    '') echo "The Voidhelm project" ;;
    *'<'*) echo "$address" ;; # Debian's tools let DEBEMAIL hold the name as well
    *) echo "${person:-The Voidhelm project} <$address>" ;;
    esac
}

# dpkg-shlibdeps wants a source package's layout, and finds our own libraries by the DEBIAN folder.
make_deb() {
    root=debian/voidhelm
    mkdir -p $root/DEBIAN
    mv "$1" $root/usr
    mv $root/usr/share/doc/voidhelm/LICENSE $root/usr/share/doc/voidhelm/copyright
    : >debian/control
    depends=$(find $root -type f \( -path '*/bin/*' -o -name '*.so.*' \) \
        -exec dpkg-shlibdeps --warnings=0 -O {} +)
    echo 'activate-noawait ldconfig' >$root/DEBIAN/triggers
    cat >$root/DEBIAN/control <<END
Package: voidhelm
Version: $version
Architecture: $(dpkg --print-architecture)
Maintainer: ${DEB_MAINTAINER:-$(maintainer)}
Installed-Size: $(du -sk $root/usr | cut -f 1)
Depends: ${depends#shlibs:Depends=}
Suggests: libyaml-dev
Section: devel
Priority: optional
Description: ship AI for space games
 A C library that flies and fights fleets of spaceships, with its headers, a
 simulator, a command line and a replay viewer.
END
    dpkg-deb --root-owner-group --build $root "$dist" >/dev/null
}

rm -rf "$dist"
"$tools/drop_in.py" "$dist"
name=voidhelm-$version-$(uname -s | tr '[:upper:]' '[:lower:]')-$(uname -m)
stage "$name"
tar --owner=0 --group=0 --numeric-owner -czf "$dist/$name.tar.gz" "$name"
if command -v dpkg-shlibdeps >/dev/null; then
    make_deb "$name"
else
    echo "No .deb is made, since dpkg-shlibdeps is missing." >&2
fi
ls -d "$dist"/*
