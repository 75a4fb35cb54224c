#!/usr/bin/env bash
# Earshot on Windows' own Python, under Wine. It needs Debian's wine and wine64, and micromamba.
# Wine's files and that Python are kept in .venv-wine; the game is installed afresh each time.
set -euo pipefail
python=${PYTHON:-python3}
kept="$(pwd)/.venv-wine"
for program in wine wineserver micromamba; do
    command -v "$program" >/dev/null || { echo "make test-windows needs $program" >&2; exit 1; }
done

# Wine's own C runtime lacks functions that numpy calls, so that of conda-forge's Python is used.
export WINEPREFIX="$kept/prefix" WINEDEBUG=-all WINEDLLOVERRIDES="ucrtbase=n,b;mscoree=;mshtml="
export WINDOWS_PYTHON="$kept/python/python.exe"
trap 'wineserver --kill || true' EXIT

if [ ! -e "$kept/ready" ]; then
    rm -rf "$kept"
    micromamba create --yes --quiet --prefix "$kept/python" --platform win-64 --channel conda-forge python=3.11
    wine winecfg -v win10
    touch "$kept/ready"
fi

site="$kept/python/Lib/site-packages"
rm -rf "$site" "$kept/dist"
"$python" -m build --outdir "$kept/dist" >"$kept/build.log" 2>&1 || { cat "$kept/build.log"; exit 1; }
"$python" -m pip install --quiet --disable-pip-version-check --target "$site" \
    --platform win_amd64 --python-version 3.11 --only-binary :all: "$kept"/dist/*.whl

# One Wine server for all the checks: each start of it takes seconds.
wineserver --wait
wineserver --persistent
wine wineboot >/dev/null 2>&1
"$python" -m pytest -q tests/windows/under_wine.py "$@"
