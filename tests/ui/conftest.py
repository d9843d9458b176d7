import pytest
from driver import Driver
from PySide6.QtCore import Qt

from cal24_gui.ui.app import dress


@pytest.fixture(scope="session", autouse=True)
def dressed(qapp):
    qapp.setAttribute(Qt.ApplicationAttribute.AA_DontUseNativeDialogs)
    dress(qapp)


@pytest.fixture
def app(qtbot, tmp_path):
    driver = Driver(qtbot, tmp_path / "data")
    yield driver
    driver.close()


@pytest.fixture
def table(app):
    app.deal("3 8 8 9")
    return app
