# A one-folder app bundle. Run it through build.py.
import sys

sys.path.insert(0, SPECPATH)
import bundle

app = bundle.analyse()
program = EXE(PYZ(app.pure), app.scripts, exclude_binaries=True, name="cal24", console=False)
BUNDLE(
    COLLECT(program, app.binaries, app.datas, name="cal24"),
    name=f"{bundle.NAME}.app",
    icon=str(bundle.ICONS / "cal24.icns"),
    bundle_identifier="app.cal24.Cal24",
    version=bundle.VERSION,
    info_plist={
        "CFBundleLocalizations": ["en", "zh-Hans"],  # or macOS reports only English to the app
        "LSApplicationCategoryType": "public.app-category.education",
        "LSMinimumSystemVersion": "12.0",  # that of the PySide6 in pins-app.txt
        "NSPrincipalClass": "NSApplication",
    },
)
