import pytest
from driver import Driver
from PySide6.QtCore import Qt

from cal24_gui.ui.app import configure


@pytest.fixture(scope="session", autouse=True)
def configured(qapp):
    qapp.setAttribute(Qt.ApplicationAttribute.AA_DontUseNativeDialogs)
    configure(qapp)


@pytest.fixture
def app(qtbot, tmp_path):
    driver = Driver(qtbot, tmp_path / "data")
    yield driver
    driver.close()


@pytest.fixture
def table(app):
    app.deal("3 8 8 9")
    return app
