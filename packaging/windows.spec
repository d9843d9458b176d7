# One folder for the installer, and the same app as a single file. Run it through build.py.
import sys

from PyInstaller.utils.win32 import versioninfo as info

sys.path.insert(0, SPECPATH)
import bundle
import windows

strings = {
    "CompanyName": windows.PUBLISHER,
    "FileDescription": bundle.NAME,  # the app's name in Task Manager and on the taskbar
    "Comments": bundle.SUMMARY,
    "FileVersion": bundle.VERSION,
    "ProductName": bundle.NAME,
    "ProductVersion": bundle.VERSION,
}
table = info.StringTable("040904B0", [info.StringStruct(*pair) for pair in strings.items()])
version = info.VSVersionInfo(
    info.FixedFileInfo(filevers=windows.NUMBERS, prodvers=windows.NUMBERS),
    [info.StringFileInfo([table]), info.VarFileInfo([info.VarStruct("Translation", [1033, 1200])])],
)
options = {"console": False, "upx": False, "icon": str(bundle.ICONS / "cal24.ico"), "version": version}

app = bundle.analyse()
code = PYZ(app.pure)
program = EXE(code, app.scripts, exclude_binaries=True, name=bundle.NAME, **options)
COLLECT(program, app.binaries, app.datas, name=windows.FOLDER.name)
EXE(code, app.scripts, app.binaries, app.datas, name=windows.PORTABLE.name, **options)
