"""A pytest plugin that skips the tests that Wine cannot run, and names each gap."""

import pytest

# A part of the test's name, and what Wine does in place of what Windows would.
GAPS = {
    "[symlink": "reports a symbolic link as made, and makes none",
    "test_a_slow_program_is_not_failed_for_many_cases": "gives the asker's processor time for any other process",
    "and_a_time_limit_is_advised": "gives the asker's processor time for any other process",
    "test_a_hang_is_traced_to_its_cases": "gives no processor time, and on a busy machine a start outlasts the limit",
    "test_flooding_a_file_is_an_output_limit": "can hang when it looks at a file that never stops growing",
    "test_an_ended_program_is_still_measured": "forgets the time and the memory of a process that has ended",
    "test_the_start_menu_leads_to_the_program": "reads a shortcut's target through the ANSI code page",
    "test_a_worksheet_prints": "has no printer",
    "[baselines/snake_astar.cpp": "is given GCC 5.3, which lacks C++17",
}


def pytest_collection_modifyitems(items: list[pytest.Item]) -> None:
    for item in items:
        for name, gap in GAPS.items():
            if name in item.name:
                item.add_marker(pytest.mark.skip(reason=f"Wine {gap}"))
