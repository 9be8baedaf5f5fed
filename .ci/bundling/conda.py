"""Programs and libraries from conda-forge."""

import hashlib
import shutil
import subprocess
import sys
from pathlib import Path

from .project import CACHE


def environment(platform: str, *packages: str) -> Path:
    """A folder that holds these packages. It is fetched once."""
    folder = CACHE / f"{platform}-{hashlib.sha256(repr(packages).encode()).hexdigest()[:8]}"
    if not (done := folder / "complete").exists():
        if not shutil.which("micromamba"):
            sys.exit("This needs micromamba on PATH, to fetch Python and a compiler from conda-forge.")
        print("Fetching", *packages, flush=True)
        shutil.rmtree(folder, ignore_errors=True)
        options = ["--root-prefix", CACHE / "mamba", "--prefix", folder, "--platform", platform]
        channel = ["--override-channels", "--channel", "conda-forge"]
        subprocess.run(["micromamba", "create", "--quiet", "--yes", *options, *channel, *packages], check=True)
        done.touch()
    return folder
