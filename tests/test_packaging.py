import tomllib
from pathlib import Path


def test_every_package_is_listed_for_the_wheel():
    root = Path(__file__).parents[1]
    listed = tomllib.loads((root / "pyproject.toml").read_text("utf-8"))["tool"]["setuptools"][
        "packages"
    ]
    found = {
        ".".join(path.parent.relative_to(root).parts)
        for path in root.glob("cal24_gui/**/__init__.py")
    }
    assert set(listed) == found | {"cal24_gui.resources"}
