#!/usr/bin/env bash
# check.sh BUILD: lints the two packages in BUILD/packages, and does the main job from each of them and from
# `cmake --install`, in a temporary folder. It changes nothing else.
set -euo pipefail
export LC_ALL=C

build=$(realpath "$1")
checkout=$(realpath "$(dirname "$0")/..")
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
deb=$(echo "$build"/packages/gridlens_*.deb)
archive=$(echo "$build"/packages/gridlens-*.tar.xz)
passed=0

# Takes what must hold, and the command that shows it.
check() {
    local claim=$1
    shift
    if ! "$@" >log 2>&1; then
        cat log >&2
        echo "FAILED: $claim" >&2
        exit 1
    fi
    echo "ok: $claim"
    ((++passed))
}

lacks() {
    ! grep "$@"
}

# As a new user would, without a display.
afresh() {
    env -i HOME="$work/home" PATH=/usr/bin:/bin LANG=C.UTF-8 POCL_WORK_GROUP_SPECIALIZATION=0 "$@"
}

check_installed() {
    local name=$1 prefix=$2
    local cli=$prefix/bin/gridlens-cli card=sample:card:320x180
    rm -f ./*.png ./*.svg
    check "$name: names no file of the checkout" lacks -rlF -e "$checkout/" -e "$build/" "$prefix/lib" "$prefix/bin"
    check "$name: filters" afresh "$cli" run $card "a b.png" flip-h linear:radius=2 --verify
    check "$name: loads its further codecs" afresh "$cli" run "a b.png" light.exr copy
    check "$name: runs a user's kernel" afresh "$cli" run "a b.png" inverted.png \
        "kernel:file=$prefix/share/doc/gridlens/examples/kernels/invert.cl"
    check "$name: deploys its far helper" afresh env PATH="$work/stand-in:/usr/bin:/bin" "$cli" run $card none --host far \
        "kernel:file=$prefix/share/doc/gridlens/examples/kernels/invert.cl"
    check "$name: draws a chart" afresh "$cli" sweep sample:noise:64x64 copy --chart chart.svg
    check "$name: the window filters" afresh "$prefix/bin/gridlens" inverted.png --step transpose --screenshot window.png
    check "$name: all wrote their files" test -s chart.svg -a -s window.png
}

completes() {
    local wanted=$1
    shift
    (
        # shellcheck source=/dev/null
        source deb/usr/share/bash-completion/completions/gridlens-cli
        PATH=$work/deb/usr/bin:$PATH COMP_CWORD=$(($# - 1)) COMPREPLY=()
        set +eu
        _gridlens "$1" "${*: -1}" "${*: -2:1}"
        echo "${COMPREPLY[*]}"
        [[ ${COMPREPLY[*]} == "$wanted" ]]
    )
}

manual_has_every_option() {
    local option
    MANWIDTH=200 man --warnings -l "deb/usr/share/man/man1/$1.1.gz" >page 2>warnings
    lacks . warnings || return
    for option in $("deb/usr/bin/$1" --help | grep -oE -- '--[a-z-]+'); do
        grep -qF -- "$option" page || return
    done
}

# Only the C and C++ libraries may come from the system, and the notice must name all the rest.
carries_its_libraries() {
    local file
    find "$1/lib" -type f \( -name '*.so*' -o -perm -u+x \) -exec ldd {} + | grep '=>' >needed
    grep -q libQt6XcbQpa needed || return
    lacks -vE "=> $work/|lib(c|m|dl|rt|pthread|resolv|gcc_s|stdc\+\+)\.so" needed || return
    while read -r file; do
        grep -qF "$file" "$1/NOTICE" || { echo "$file is not in the notice" && return 1; }
    done < <(find "$1"/lib/gridlens/{libraries,plugins,fonts,translations} -type f ! -name '*.conf' -printf '%f\n')
}

# In place of ssh, this runs the command here, with none of the package's variables.
mkdir stand-in
printf '#!/bin/sh\nexec env -i HOME=%q PATH=/usr/bin:/bin setsid -w sh\n' "$work/far" >stand-in/ssh
chmod +x stand-in/ssh

dpkg-deb --extract "$deb" deb
check "deb: lintian finds no error" lintian --fail-on error "$deb"
check "deb: apt can meet its dependencies" apt-get install --simulate "$deb"
check "deb: recommends PoCL" grep -q pocl-opencl-icd <(dpkg-deb --field "$deb" Recommends)
check "deb: the desktop entry is valid" desktop-file-validate deb/usr/share/applications/*.desktop
appstreamcli validate-tree --no-net deb >appstream 2>&1 || true # it fails on a warning too
check "deb: AppStream data was found" grep -q org.gridlens.Gridlens appstream
check "deb: appstreamcli finds no error" lacks -E '^ *E:' appstream
check "deb: the window's manual page" manual_has_every_option gridlens
check "deb: the command line's manual page" manual_has_every_option gridlens-cli
check "deb: completes a command" completes batch gridlens-cli ba
check "deb: completes an option" completes --overwrite gridlens-cli batch --ov
check "deb: completes an operation" completes transpose gridlens --step tra
check_installed deb "$work/deb/usr"

tar -xf "$archive"
mv gridlens-* "moved here"
check "archive: under 55 MB" test "$(stat -c %s "$archive")" -lt 55000000
check "archive: carries and lists its libraries" carries_its_libraries "$work/moved here"
check_installed archive "$work/moved here"

check "cmake --install" cmake --install "$build" --prefix "$work/prefix" --strip
check_installed install "$work/prefix"
echo "$passed passed, 0 failed"
