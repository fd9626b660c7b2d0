#!/usr/bin/env bash
# Gradescope runs this once, as root, when it builds the image.
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)
[ -f "$root/source/install.sh" ] || root=/autograder

# Student code runs as another user, who needs the venv and must not see the assignment.
umask 022
chmod go-rwx "$root/source"
PIP_NO_CACHE_DIR=1 bash "$root/source/install.sh" "$root/venv"
"$root/venv/bin/python" -I -m grader doctor
