#!/usr/bin/env python3
"""Every speed figure beside its target: bench.py [screen] [rules] [runs] [host]. Use a quiet machine."""

import sys
from importlib import import_module
from math import isinf

PARTS = ("screen", "rules", "runs", "host")


def main(parts: list[str]) -> int:
    if unknown := [part for part in parts if part not in PARTS]:
        raise SystemExit(f"unknown part '{unknown[0]}'; choose from {', '.join(PARTS)}")
    missed = False
    for part in parts or PARTS:
        print(f"{part}:", flush=True)
        for name, value, unit, target in import_module(f"bench_{part}").measure():
            verdict = "" if isinf(target) else f"at most {target:.4g}"
            if value > target:
                verdict, missed = f"{verdict}  MISSED", True
            print(f"  {name:<52}{value:>9.4g} {unit:<4} {verdict}".rstrip(), flush=True)
    return 1 if missed else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
