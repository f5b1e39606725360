"""The licences of all that the app ships, gathered into one file from what PyInstaller has collected."""

import platform
import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Collection, Iterator
from importlib.metadata import Distribution, distributions
from pathlib import Path
from typing import NamedTuple

from gaps import __version__
from tools.release.native_libraries import credit_for

FILE_NAME = "LICENCES.txt"
_PREFACE = f"""\
Gaps {__version__} is shipped with the software below, each part under its own licence.
Those licences are not the licence of Gaps. Each shared library is a file of its own,
which you may replace."""
_COMMON_LICENCES = Path("/usr/share/common-licenses")
_RULE = "=" * 100


class Part(NamedTuple):
    title: str
    text: str


def write(path: Path, files: Collection[str], binaries: Collection[str]) -> None:
    """`files` and `binaries` are where the app's contents were copied from."""
    shipped = {Path(file).resolve() for file in (*files, *binaries) if file}
    libraries = list(_native_libraries(sorted(map(Path, binaries))))
    parts = [_python(), *map(_package, packages_among(shipped)), *libraries, *_texts_referred_to(libraries)]
    sections = (f"{_RULE}\n{title}\n{_RULE}\n\n{text.strip()}" for title, text in parts)
    contents = "\n".join(f"  {part.title}" for part in parts)
    path.write_text("\n\n".join([_PREFACE, contents, *sections]) + "\n", encoding="utf-8")


def packages_among(shipped: set[Path]) -> list[Distribution]:
    """Those installed packages that any of the files belongs to."""
    found = {
        package.name.lower(): package
        for package in distributions()
        if any(Path(file.locate()).resolve() in shipped for file in package.files or ())
    }
    found.pop("gaps", None)
    return [found[name] for name in sorted(found)]


def _python() -> Part:
    folders = (sysconfig.get_path("stdlib"), sys.base_prefix)
    text = next((path for folder in folders for path in Path(folder).glob("LICENSE*")), None)
    if not text:
        sys.exit(f"Python's own licence is not in {' or '.join(folders)}, so the app cannot be handed on.")
    return Part(f"Python {platform.python_version()}", text.read_text(encoding="utf-8"))


def _package(package: Distribution) -> Part:
    from piplicenses_lib import get_package_included_files, get_package_info  # type: ignore[import-not-found, unused-ignore]

    info = get_package_info(package)
    # pygame-ce keeps its licence among its documentation, under a name that the library does not look for.
    files = [*info.licenses, *info.notices, *info.others, *get_package_included_files(package, r"LGPL\.txt")]
    if not files:
        sys.exit(f"{info.name} has no licence file, so the app cannot be handed on.")
    named = ", ".join(info.license_classifiers) or info.license.splitlines()[0]
    texts = dict.fromkeys(text.strip() for _, text in files)
    links = [*package.metadata.get_all("Project-URL", []), *package.metadata.get_all("Home-page", [])]
    heading = "\n".join([f"Licence: {named}", *(link.replace(", ", ": ", 1) for link in links)])
    return Part(info.name_version, "\n\n".join([heading, *texts]))


def _native_libraries(binaries: list[Path]) -> Iterator[Part]:
    """A library from the system comes with its copyright file. One from a wheel or an installer is named."""
    system_files, credits = {}, set()
    for binary in binaries:
        if owner := _debian_package(binary):
            system_files[owner] = Path("/usr/share/doc", owner, "copyright")
        elif credit := credit_for(binary.name):
            credits.add(credit)
    for owner, path in sorted(system_files.items()):
        yield Part(owner, path.read_text(encoding="utf-8"))
    yield Part("Libraries that come with the parts above", "\n".join(sorted(credits, key=str.lower)))


def _texts_referred_to(parts: list[Part]) -> list[Part]:
    """Debian's copyright files give the common licences by name only, as our own list of libraries does."""
    names = set(
        re.findall(
            r"(?:common-licenses/|: (?=LGPL))([A-Za-z]+(?:-[0-9](?:\.[0-9])?)?)",
            "".join(part.text for part in parts),
        )
    )
    if "LGPL-3.0" in names:
        names |= {"LGPL-3", "GPL-3"}  # the one is a set of additions to the other
    paths = {(_COMMON_LICENCES / name).resolve() for name in names}
    return [Part(path.name, path.read_text(encoding="utf-8")) for path in sorted(paths) if path.is_file()]


def _debian_package(binary: Path) -> str | None:
    if not (binary.is_relative_to("/lib") or binary.is_relative_to("/usr/lib")) or not shutil.which("dpkg"):
        return None
    # By folder and name alone, since /lib and /usr/lib are one folder that dpkg knows by either name.
    pattern = f"*/{binary.parent.name}/{binary.name}"
    answer = subprocess.run(["dpkg", "--search", pattern], capture_output=True, text=True)
    return answer.stdout.partition(":")[0] or None
