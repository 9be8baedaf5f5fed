"""Measure Gridwright against its targets: ``python3 run.py benchmark [SECTION ...]``.

A section is a file ``bench_NAME.py`` whose ``measure()`` yields rows. One that sets ``LONG`` runs only when named.
"""

import importlib
import os
import sys

from harness import HERE


def main(names):
    sections = {path.stem.removeprefix("bench_"): path.stem for path in sorted(HERE.glob("bench_*.py"))}
    if unknown := set(names) - set(sections):
        sys.exit(f"No section {', '.join(unknown)}. There are: {', '.join(sections)}")
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # an installed program starts from bytecode
    sys.path.append(str(HERE.parent))  # for the tests' oracles and drivers
    missed = 0
    for name in names or sections:
        section = importlib.import_module(sections[name])
        if getattr(section, "LONG", False) and not names:
            continue
        print(f"\n## {name}\n\n| Work | Measured | Target | Met |\n|---|---|---|---|", flush=True)
        for row in section.measure():
            verdict = "" if row.met is None else "yes" if row.met else "**no**"
            missed += verdict == "**no**"
            print(f"| {row.work} | {row.measured} | {row.target} | {verdict} |", flush=True)
    return 1 if missed else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
