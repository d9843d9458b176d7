import json
import re
import tomllib
from importlib.metadata import distribution
from pathlib import Path

ROOT = Path(__file__).parents[1]


def test_every_package_is_listed_for_the_wheel():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
    found = {
        ".".join(path.parent.relative_to(ROOT).parts)
        for path in ROOT.glob("cal24_gui/**/__init__.py")
    }
    mapped_in = {"cal24_gui.docs", "cal24_gui.resources"}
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
