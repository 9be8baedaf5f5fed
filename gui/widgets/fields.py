"""Fields for a choice, a number or a tick."""

from collections.abc import Iterable
from typing import Any

from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QDoubleSpinBox,
    QSpinBox,
    QStyledItemDelegate,
)


def combo(choices: Iterable[tuple[str, Any]], current: Any = None) -> QComboBox:
    result = QComboBox()
    result.setItemDelegate(QStyledItemDelegate(result))
    result.setMaxVisibleItems(16)
    for text, value in choices:
        result.addItem(text, value)
    result.setCurrentIndex(max(0, result.findData(current)))
    return result


def spin(low: int, high: int, value: int, suffix: str = "") -> QSpinBox:
    result = QSpinBox()
    result.setRange(low, high)
    result.setValue(value)
    result.setSuffix(suffix)
    result.setKeyboardTracking(False)
    return result


def seconds_spin(value: float) -> QDoubleSpinBox:
    result = QDoubleSpinBox(decimals=1, minimum=0.1, maximum=600, suffix=" s")
    result.setKeyboardTracking(False)
    result.setValue(value)
    return result


def check_box(text: str, checked: bool) -> QCheckBox:
    result = QCheckBox(text)
    result.setChecked(checked)
    return result
