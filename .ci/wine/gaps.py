"""A pytest plugin that skips the tests that Wine cannot run, and names each gap."""

import pytest

GAPS: dict[str, str] = {}


def pytest_collection_modifyitems(items: list[pytest.Item]) -> None:
    for item in items:
        if gap := GAPS.get(item.name):
            item.add_marker(pytest.mark.skip(reason=f"Wine {gap}"))
