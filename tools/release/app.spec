# PyInstaller's recipe, run by build_app.py. Its command line has no way to ask for a bundle's version or a
# second program. PyInstaller provides the capitalised names.
import sys

from PyInstaller.utils.hooks import collect_dynamic_libs

from gaps import __version__
from tools.release import build_app, licences

found = Analysis(
    [str(build_app.PROJECT / "main.py")],
    datas=[(str(path), str(folder)) for path, folder in build_app.data_files()],
    # The speech library looks for its compiled part at run time, and that part needs cffi's.
    binaries=collect_dynamic_libs("prism", search_patterns=["*.so", "*.pyd", "*.dll", "*.dylib"]),
    hiddenimports=["_cffi_backend", build_app.FONT_PACKAGE, *build_app.game_modules()],
    excludes=list(build_app.LEFT_OUT),
)
binaries = [entry for entry in found.binaries if build_app.is_wanted(entry[0])]
datas = [entry for entry in found.datas if build_app.is_wanted(entry[0])]
licences.write(
    build_app.WORK / licences.FILE_NAME,
    files=[source for _, source, _ in (*found.pure, *found.scripts, *datas)],
    binaries=[source for _, source, kind in binaries if kind != "SYMLINK"],
)
datas.append((licences.FILE_NAME, str(build_app.WORK / licences.FILE_NAME), "DATA"))

code = PYZ(found.pure)
# A Linux program has no icon of its own; its menu entry has the icon.
icon = None if sys.platform == "linux" else str(build_app.draw_icon())
programs = [
    EXE(code, found.scripts, exclude_binaries=True, name=name, console=console, icon=icon)
    for name, console in build_app.programs().items()
]
folder = COLLECT(*programs, binaries, datas, name="Gaps")

if sys.platform == "darwin":
    BUNDLE(
        folder,
        name="Gaps.app",
        icon=icon,
        version=__version__,
        bundle_identifier=build_app.BUNDLE_IDENTIFIER,
        info_plist={
            "CFBundleVersion": __version__,
            "LSApplicationCategoryType": "public.app-category.card-games",
            "NSAppleEventsUsageDescription": "Gaps asks VoiceOver to read the game aloud.",
            "NSHighResolutionCapable": True,
        },
    )
