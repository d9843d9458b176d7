# The one-folder build. Run it with ./run build.
from PyInstaller.utils.hooks import collect_data_files, collect_submodules

app = Analysis(
    ["launch.py"],
    datas=collect_data_files("cal24_gui.resources"),
    hiddenimports=collect_submodules("cal24_gui") + ["cal24_gui.resources"],
)
app.binaries = [b for b in app.binaries if not any(n in b[0] for n in ("qgtk3", "qvnc"))]
if not any("libxcb-cursor" in name for name, *_ in app.binaries):
    raise SystemExit("libxcb-cursor0 must be installed: many desktops lack it, so it is bundled")
program = EXE(PYZ(app.pure), app.scripts, exclude_binaries=True, name="cal24")
COLLECT(program, app.binaries, app.datas, name="cal24")
