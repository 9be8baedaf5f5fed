"""Runs at each start of Python under Wine, where Qt aborts if it asks for the desktop's settings."""

import sys


class _QtWatcher:
    """Waits for Qt to be imported, since most processes must never load it."""

    def find_spec(self, name: str, *_: object) -> None:
        if name == "PySide6.QtWidgets":
            from PySide6.QtGui import QGuiApplication

            QGuiApplication.setDesktopSettingsAware(False)


sys.meta_path.insert(0, _QtWatcher())
