import json
import re
import shutil
import tomllib
from importlib.metadata import distribution
from pathlib import Path
from runpy import run_path

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name
from PySide6.QtCore import qVersion

ROOT = Path(__file__).parents[1]


def app_pins(python, system):
    lines = (ROOT / "packaging/pins-app.txt").read_text("utf-8").splitlines()
    pins = [Requirement(line) for line in lines if not line.startswith("#")]
    machine = {"python_version": python, "sys_platform": system}
    chosen = [pin for pin in pins if not pin.marker or pin.marker.evaluate(machine)]
    versions = {
        canonicalize_name(pin.name): str(pin.specifier).removeprefix("==") for pin in chosen
    }
    assert len(versions) == len(chosen)
    return versions


def test_every_package_is_listed_for_the_wheel():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
    found = {
        ".".join(path.parent.relative_to(ROOT).parts)
        for path in ROOT.glob("cal24_gui/**/__init__.py")
    }
    mapped_in = {"cal24_gui.docs", "cal24_gui.docs.pictures", "cal24_gui.resources"}
    assert set(project["tool"]["setuptools"]["packages"]) == found | mapped_in


def test_every_crate_in_calamine_has_its_notice():
    """The wheel lists its crates but lacks their notices, so a new pin may need new ones."""
    [listing] = [file for file in distribution("python-calamine").files if "sboms" in file.parts]
    notices = (ROOT / "packaging/licenses/python-calamine-crates.txt").read_text("utf-8")
    named = set(re.findall(r"^([\w-]+): ", notices, re.M))
    in_full = set(re.findall(r"^=+\n(\S+)$", notices, re.M))
    for crate in json.loads(listing.read_binary())["components"]:
        if crate["scope"] == "required":
            licence = crate["licenses"][0]["expression"]
            apache_will_do = "Apache-2.0" in licence and "AND" not in licence
            assert crate["name"] in (named if apache_will_do else in_full)


@pytest.mark.parametrize("system", ["linux", "darwin", "win32"])
@pytest.mark.parametrize("python", ["3.11", "3.12", "3.13", "3.14", "3.15"])
def test_every_python_has_a_pin_for_each_dependency(python, system):
    pins = app_pins(python, system)
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    for needed in map(Requirement, project["dependencies"]):
        assert pins[canonicalize_name(needed.name)] in needed.specifier
    assert pins["shiboken6"] == pins["pyside6-essentials"]


@pytest.mark.parametrize("system", ["linux", "darwin", "win32"])
def test_the_qt_for_old_systems_is_pinned_for_every_python_that_it_supports(system):
    assert app_pins("3.11", system)["pyside6-essentials"] == "6.9.3"
    assert app_pins("3.13", system)["pyside6-essentials"] == "6.9.3"
    assert app_pins("3.14", system)["pyside6-essentials"] != "6.9.3"


def test_the_notices_name_the_versions_that_are_shipped(tmp_path):
    folder = shutil.copytree(ROOT / "packaging/licenses", tmp_path / "licenses")
    run_path(str(ROOT / "packaging/notices.py"))["name_versions"](folder)
    assert f"Qt {qVersion()}," in (folder / "Qt.txt").read_text("utf-8")
    assert f"lxml-{distribution('lxml').version}" in (folder / "libiconv.txt").read_text("utf-8")


def test_qts_third_party_notices_are_of_the_qt_that_the_downloads_have_and_stand_once_each():
    heading, *notices = (
        (ROOT / "packaging/licenses/Qt-third-party.txt").read_text("utf-8").split("=" * 100)
    )
    assert f"Qt {app_pins('3.11', 'linux')['pyside6-essentials']}:" in heading
    assert len({notice.split("\n")[1] for notice in notices}) == len(notices)


def test_the_release_page_gives_the_source_of_the_qt_that_the_downloads_have():
    notes = (ROOT / "packaging/release-notes.md").read_text("utf-8")
    assert set(re.findall(r"\d+\.\d+\.\d+", notes)) == {
        app_pins("3.11", "linux")["pyside6-essentials"]
    }


def test_versions_of_glibc_are_compared_as_numbers():
    newest_in = run_path(str(ROOT / "packaging/glibc.py"))["newest_in"]
    assert newest_in("GLIBC_2.2.5 GLIBC_2.28 GLIBC_2.9 GLIBCXX_3.4.22 GLIBC_PRIVATE") == (2, 28)


@pytest.mark.parametrize("page", ["README.md", "README.zh-CN.md"])
def test_the_pages_state_the_glibc_that_a_release_is_held_to(page):
    workflow = (ROOT / ".github/workflows/ci.yml").read_text("utf-8")
    [promise] = re.findall(r'CAL24_GLIBC: "(.+)"', workflow)
    assert f"glibc {promise}" in (ROOT / page).read_text("utf-8")
