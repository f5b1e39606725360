"""Build a standalone app for this system into `dist/`: `python -m tools.release.build_app [--prove]`."""

import argparse
import shutil
import sys
from importlib.util import find_spec
from pathlib import Path

from gaps.assets import asset
from gaps.bootstrap.installer import move_to_a_python_with
from tools.release import licences
from tools.release.prove_app import prove

PROJECT = Path(__file__).resolve().parents[2]
WORK = PROJECT / "build" / "app"
DIST = PROJECT / "dist"

BUNDLE_IDENTIFIER = "games.gaps.solitaire"
CONSOLE_TWIN = "Gaps-console"
FONT_PACKAGE = "font_source_sans_pro"
FONT_FILES = (
    "LICENSE.txt",
    *(f"SourceSansPro-{cut}.ttf" for cut in ("Regular", "Semibold", "Bold", "Black")),
)
# The launcher's set-up never runs in the app; the rest are optional imports of our dependencies.
LEFT_OUT = (
    "gaps.bootstrap.installer",
    "tkinter",
    "PIL",
    "setuptools",
    "pkg_resources",
    "rich",
    "pytest",
    "readline",
)
# Every Linux has the first two, and its graphics drivers may refuse to load beside an older copy.
# The last comes with the system's speech-dispatcher, and must match it.
SYSTEM_LIBRARIES = ("libstdc++.so.6", "libgcc_s.so.1", "libspeechd.so.2")
PYGAME_FONT = "freesansbold.ttf"  # never used, and under the GPL


def data_files() -> list[tuple[Path, Path]]:
    """Each file that is not code, and its folder inside the app."""
    font_package = find_spec(FONT_PACKAGE)
    assert font_package and font_package.origin
    fonts = Path(font_package.origin).with_name("files")
    package_files = (path for path in (PROJECT / "gaps").rglob("[!.]*") if path.is_file())
    return [
        *(
            (path, "gaps" / path.parent.relative_to(PROJECT))
            for folder in ("sprites", "sounds")
            for path in (PROJECT / folder).rglob("*.*")
        ),
        *(
            (path, path.parent.relative_to(PROJECT))
            for path in package_files
            if path.suffix not in (".py", ".pyc")
        ),
        *((fonts / name, Path(FONT_PACKAGE, "files")) for name in FONT_FILES),
    ]


def is_wanted(destination: str) -> bool:
    return Path(destination).name not in (*SYSTEM_LIBRARIES, PYGAME_FONT)


def game_modules() -> list[str]:
    """Named one by one, since PyInstaller cannot see a module that is imported by its name."""
    paths = (path.relative_to(PROJECT) for path in (PROJECT / "gaps").rglob("[!_]*.py"))
    return sorted({".".join(path.with_suffix("").parts) for path in paths} - set(LEFT_OUT))


def programs() -> dict[str, bool]:
    """Each program's name, and whether it has a console."""
    # On Windows a program either opens a console at every double-click or can print to none.
    if sys.platform == "win32":
        return {"Gaps": False, CONSOLE_TWIN: True}
    return {"Gaps": sys.platform != "darwin"}


def draw_icon() -> Path:
    """PyInstaller turns a PNG into the icon format of Windows or macOS."""
    import pygame

    icon = WORK / "icon.png"
    pygame.image.save(pygame.image.load_sized_svg(asset("sprites", "icon.svg"), (1024, 1024)), icon)
    return icon


def build() -> Path:
    """Return what the player double-clicks."""
    from PyInstaller.__main__ import run

    WORK.mkdir(parents=True, exist_ok=True)
    recipe = Path(__file__).with_name("app.spec")
    run([str(recipe), "--noconfirm", "--log-level=WARN", f"--distpath={DIST}", f"--workpath={WORK}"])
    # A macOS bundle is sealed by now, and has the file among its resources.
    shutil.copy(WORK / licences.FILE_NAME, DIST / "Gaps")
    if sys.platform == "win32":
        # A prompt takes `gaps` to mean Gaps.com before Gaps.exe, and any program may bear that ending.
        (DIST / "Gaps" / f"{CONSOLE_TWIN}.exe").rename(DIST / "Gaps" / "Gaps.com")
    return DIST / {"win32": "Gaps/Gaps.exe", "darwin": "Gaps.app"}.get(sys.platform, "Gaps/Gaps")


def main() -> None:
    parser = argparse.ArgumentParser(description="Build a standalone app for this system into dist/.")
    parser.add_argument("--prove", action="store_true", help="then play it under Xvfb with no Python (Linux)")
    options = parser.parse_args()
    move_to_a_python_with("app")
    app = build()
    print(f"Built {app}")
    if options.prove:
        prove(app)


if __name__ == "__main__":
    main()
