#!/usr/bin/env bash
# Earshot must play outside the checkout: installed from a wheel (built from the sdist), and from a git URL.
set -euo pipefail
checkout=$(pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

"${PYTHON:-python3}" -m build --outdir "$scratch/dist" >"$scratch/build.log" 2>&1 || { cat "$scratch/build.log"; exit 1; }
"${PYTHON:-python3}" -m venv "$scratch/venv"
cd "$scratch"
export CRAWLER_HOME="$scratch/home"

plays() {
    venv/bin/crawler map --seed 1 --json >/dev/null
    venv/bin/python "$checkout/tools/ptybench.py" --ready "round 1" --count 2 --idle 0 \
        -- venv/bin/crawler play --seed 1 --slot "$1" >/dev/null
    venv/bin/crawler check "home/runs/$1.run"
    venv/bin/crawler replay demo --events >/dev/null
    venv/bin/earshot --version >/dev/null
    venv/bin/python -c "from crawler.web.assets import load_assets; load_assets()['index.html']"
}

venv/bin/pip install --quiet --disable-pip-version-check dist/*.whl
plays wheel
if git -C "$checkout" rev-parse HEAD >/dev/null 2>&1; then
    venv/bin/pip install --quiet --disable-pip-version-check --force-reinstall --no-deps "git+file://$checkout"
    plays git
fi
