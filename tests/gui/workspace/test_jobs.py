import threading
import weakref

import pytest
from PySide6.QtCore import QObject

from gridwright.gui.workspace.jobs import Worker
from support.driver import wait_until


@pytest.mark.parametrize("role", ["work", "on_done", "on_error", "on_progress"])
def test_a_job_lets_go_of_its_callbacks_on_the_thread_of_the_window(qapp, role):
    """One may hold the last reference to a dialog, and Qt crashes if another thread drops that."""
    owner = QObject()
    worker = Worker(owner)
    callbacks = {"work": id, "on_done": id, "on_error": id, role: lambda _: None}
    released_on = []
    weakref.finalize(callbacks[role], lambda: released_on.append(threading.current_thread()))
    gate = threading.Event()
    worker.submit(lambda _: gate.wait(), id, id)
    worker.submit(**callbacks)
    callbacks.clear()
    gate.set()
    wait_until(lambda: released_on)
    worker.close()
    worker.wait()
    assert released_on == [threading.main_thread()]
