import pytest
from PySide6.QtCore import QLocale, Qt
from PySide6.QtWidgets import QApplication

from gridwright.engine.core.messages import set_translator
from gridwright.gui.desk import Desk
from support.driver import Driver, pump


@pytest.fixture(scope="session")
def qapp_args():
    QApplication.setAttribute(Qt.ApplicationAttribute.AA_DontUseNativeDialogs)
    QLocale.setDefault(QLocale("en_US"))
    return ["gridwright"]


@pytest.fixture
def home(tmp_path, monkeypatch):
    folder = tmp_path / "home"
    monkeypatch.setenv("GRIDWRIGHT_HOME", str(folder))
    monkeypatch.setattr("gridwright.gui.style.language.system_language", lambda: "en")
    return folder


@pytest.fixture
def new_application(qapp, qtbot, home):
    """Starts the program. Afterwards it must leave no window behind."""
    desks = []

    def start(path=None):
        desks.append(Desk(qapp))
        desks[-1].start(path)
        pump()
        return desks[-1]

    yield start
    for desk in desks:
        for window in list(desk.windows):
            desk.close_window(window)
        desk.deleteLater()
    pump()
    set_translator(str)
    qapp.clipboard().clear()
    assert not [widget for widget in qapp.topLevelWidgets() if widget.isVisible()]


@pytest.fixture
def desk(new_application):
    return new_application()


@pytest.fixture
def app(desk):
    driver = Driver(next(iter(desk.windows)))
    driver.window.resize(1280, 800)
    driver.settle()
    return driver
