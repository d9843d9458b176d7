# One folder: a single file would unpack itself at every start. Run it through build.py.
import sys

sys.path.insert(0, SPECPATH)
import bundle

app = bundle.analyse()
if not any("libxcb-cursor" in name for name, *_ in app.binaries):
    raise SystemExit("Install libxcb-cursor0: many desktops lack it, so it is bundled.")
program = EXE(PYZ(app.pure), app.scripts, exclude_binaries=True, name="cal24")
COLLECT(program, app.binaries, app.datas, name="cal24", strip=True)
