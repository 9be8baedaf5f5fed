"""Fields with their labels."""

from PySide6.QtWidgets import QFormLayout, QLabel, QWidget

from .labels import label


def form(*fields: tuple[str, QWidget]) -> QFormLayout:
    layout = QFormLayout()
    layout.setContentsMargins(0, 0, 0, 0)
    layout.setHorizontalSpacing(16)
    layout.setVerticalSpacing(7)
    layout.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
    for name, field in fields:
        add_field(layout, name, field)
    return layout


def show_row(layout: QFormLayout, field: QWidget, visible: bool) -> None:
    if layout.isRowVisible(field) != visible:  # setting it lays the form out again, changed or not
        layout.setRowVisible(field, visible)


def add_field(layout: QFormLayout, name: str, field: QWidget) -> None:
    title = label(name, "muted")
    title.setBuddy(field)
    if not isinstance(field, QLabel):  # a label is one line high, and its own text is what a screen reader should say
        title.setMinimumHeight(30)  # level with the text of a field
        field.setAccessibleName(name)
    layout.addRow(title, field)
