import os
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

os.environ["QT_QPA_PLATFORM"] = "offscreen"
if windows := os.environ.get("WINDIR"):  # where the offscreen platform finds no fonts by itself
    os.environ["QT_QPA_FONTDIR"] = str(Path(windows, "Fonts"))
pytest_plugins = ["support.window_fixtures"]

# A first example may compile a kernel, so no deadline applies.
settings.register_profile(
    "seeded",
    derandomize=True,
    max_examples=50,
    deadline=None,
    database=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def shared():
    """The folder of public test files beside the checkout."""
    folder = Path(__file__).resolve().parents[2] / "shared"
    if not (folder / "cases").is_dir():
        pytest.skip("the public test files are not beside this checkout, in ../shared")
    return folder
