"""The macOS download: the app, and a link to Applications, in a disk image."""

import platform
import shutil

from bundle import BUILD, DIST, NAME, VERSION, freeze, run


def build() -> None:
    freeze("macos.spec")
    app, image = DIST / f"{NAME}.app", BUILD / "image"
    run(app / "Contents/MacOS/cal24", "--self-test")
    shutil.copytree(app, image / app.name, symlinks=True)
    (image / "Applications").symlink_to("/Applications")
    download = DIST / f"{NAME}-{VERSION}-macos-{platform.machine()}.dmg"
    run(
        "hdiutil",
        "create",
        "-ov",
        "-format",
        "UDZO",
        "-volname",
        NAME,
        "-srcfolder",
        image,
        download,
    )
