#!/usr/bin/env bash
# @SIGNATURE@
#
#   install.sh VENV [CHECKOUT]
#
# Installs the wheel beside this script into a new VENV, and the system's packages that are missing.
# With a CHECKOUT, it installs no compiler for a language that is not used there.
set -euo pipefail
venv=$1
checkout=${2:-}
python=${PYTHON:-python3}
missing=()

is_used() {
    [ -n "$checkout" ] || return 0
    for suffix in "$@" .zip; do
        [ -z "$(find "$checkout" -mindepth 1 -name '.*' -prune -o -iname "*$suffix" -print -quit)" ] || return 0
    done
    return 1
}

# need COMMAND PACKAGE SUFFIX...
need() {
    if ! command -v "$1" >/dev/null && is_used "${@:3}"; then
        missing+=("$2")
    fi
}

# The sandbox is built from C, whatever the lab's language.
command -v gcc >/dev/null && gcc -E -include stdio.h - </dev/null >/dev/null 2>&1 || missing+=(gcc libc6-dev)
"$python" -c 'import ensurepip' 2>/dev/null || missing+=(python3-venv)
@NEEDS@

if [ ${#missing[@]} -gt 0 ]; then
    if ! command -v apt-get >/dev/null; then
        echo "Choose an Ubuntu or Debian image, or one that has these: ${missing[*]}" >&2
        exit 2
    fi
    as_root=(env DEBIAN_FRONTEND=noninteractive)
    [ "$(id -u)" -eq 0 ] || as_root=(sudo "${as_root[@]}")
    "${as_root[@]}" apt-get update -qq
    "${as_root[@]}" apt-get install -y -qq --no-install-recommends libc6-dev "${missing[@]}"
fi

if ! "$python" -I -c 'import sys; sys.exit(sys.version_info < (3, 10))'; then
    echo "The grader needs Python 3.10 or later. Choose Ubuntu 22.04, or a later image." >&2
    exit 2
fi
"$python" -I -m venv --clear "$venv"
"$venv/bin/pip" install --quiet --disable-pip-version-check "$(dirname "$0")/@WHEEL@"
