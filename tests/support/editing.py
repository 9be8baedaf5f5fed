import pytest

from support.boards import board


@pytest.fixture(name="app")
def editing_app(shared_app):
    """The shared window with the first tool, brush and symmetry. Importing it makes it a file's `app`."""
    for picture in ("0", "@H"):
        shared_app.load(board(picture))
        shared_app.keys("B", "1")
    shared_app.menu("Edit", "Symmetry", "No Symmetry")
    shared_app.canvas.fit()
    shared_app.canvas.put_cursor((0, 0))
    shared_app.hover((-1000, -1000))
    return shared_app
