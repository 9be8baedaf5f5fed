"""Build one archive into dist/, and try it."""

import argparse
import platform
import sys
import tempfile
from pathlib import Path

from bundling import linux, windows
from bundling.project import PROJECT, ROOT
from trial.steps import try_archive

SYSTEMS = {"windows": windows, "linux": linux}

if __name__ == "__main__":
    parser = argparse.ArgumentParser("run.py bundle", description=__doc__)
    parser.add_argument("system", choices=SYSTEMS)
    system = parser.parse_args().system
    if (sys.platform, platform.machine()) != ("linux", "x86_64"):
        sys.exit("Both bundles are built on Linux for x86-64.")
    (dist := ROOT / "dist").mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory(prefix="gridwright-bundle-") as scratch:
        print("Building.", flush=True)
        SYSTEMS[system].build(folder := Path(scratch, "Gridwright"))
        print("Packing.", flush=True)
        archive = SYSTEMS[system].pack(folder, dist / f"Gridwright-{PROJECT['version']}-{system}-x64")
    try_archive(archive, system)
    print(f"{archive.relative_to(ROOT)}: {archive.stat().st_size / 1e6:.0f} MB")
