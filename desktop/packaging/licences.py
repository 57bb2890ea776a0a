"""Fills the bundle's `licences` folder with each part's terms, and the source or the way to it.

bundle.py runs this, with the bundle's folder as its argument.
"""

import platform
import re
import shutil
import subprocess
import sys
import sysconfig
import zipfile
from importlib.metadata import Distribution, PackageNotFoundError, distribution
from pathlib import Path
from string import Template

from PySide6.QtCore import qVersion

ROOT = Path(__file__).parents[2]
DIRECTIONS = Path(__file__).with_name("licences.txt")
QT_NOTICES = Path(__file__).with_name("notices")  # Qt's packages carry no licence texts
SOURCE_FILES = ("start.py", "pyproject.toml", "README.md", "LICENSE")
SOURCE_FOLDERS = ("desktop", "ui", "resources", "data", "docs", "tests")
SYSTEM_LICENCES = Path("/usr/share/common-licenses")


def add_licences(app: Path) -> None:
    """Fill the folder from this checkout, the installed packages and the system."""
    folder = app / "licences"
    shutil.copytree(QT_NOTICES, folder)
    shutil.copy(ROOT / "LICENSE", folder / "GPL-3.txt")
    _add_our_source(folder / "whoseturn-source.zip")
    for place in (sysconfig.get_path("stdlib"), sys.base_prefix):
        for licence in Path(place).glob("LICENSE*.txt"):
            shutil.copy(licence, folder / "python.txt")
    libraries = _libraries()
    for library in libraries:
        (folder / f"{library.name}.txt").write_text(_terms_of(library), "utf-8")
    _add_system_notices(app, folder)
    (folder / "README.txt").write_text(_directions(libraries), "utf-8")


def _add_our_source(path: Path) -> None:
    """Pack all that is needed to build this same bundle."""
    files = [ROOT / name for name in SOURCE_FILES]
    for name in SOURCE_FOLDERS:
        files += sorted((ROOT / name).rglob("*"))
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as archive:
        for file in files:
            if file.is_file() and "__pycache__" not in file.parts:
                archive.write(file, file.relative_to(ROOT))


def _libraries() -> list[Distribution]:
    """List what the app depends on, directly or not, and PyInstaller, whose loader starts it."""
    found = {"pyinstaller": distribution("pyinstaller")}
    waiting = _requirements(distribution("whoseturn"))
    while waiting:
        try:
            library = distribution(waiting.pop())
        except PackageNotFoundError:  # only another platform needs it
            continue
        if library.name not in found:
            found[library.name] = library
            waiting += _requirements(library)
    return sorted(found.values(), key=lambda library: library.name.lower())


def _requirements(library: Distribution) -> list[str]:
    """Name the packages that a library requires, leaving out its optional extras."""
    required = [line for line in library.requires or [] if "extra ==" not in line]
    return [re.split(r"[^\w.-]", line)[0] for line in required]


def _terms_of(library: Distribution) -> str:
    """Join a library's version, its licence's name, its addresses and its own licence files."""
    texts = [f"{library.name} {library.version}"]
    for field in ("License-Expression", "License", "Home-page", "Project-URL"):
        texts += library.metadata.get_all(field) or []
    for file in library.files or []:
        is_notice = re.search("licen|copying|notice", str(file), re.IGNORECASE)
        if file.parts[0].endswith(".dist-info") and is_notice:
            texts.append(Path(str(file.locate())).read_text("utf-8", "replace"))
    return "\n\n".join(texts)


def _add_system_notices(app: Path, folder: Path) -> None:
    """Copy Debian's notice of each system library in the bundle, and the texts that they cite."""
    for notice in Path(sys.prefix).glob("system-libraries/*.copyright"):
        shutil.copy(notice, folder)
    for package in _debian_packages(app):
        for notice in Path("/usr/share/doc", package).glob("copyright"):
            shutil.copy(notice, folder / f"{package}.copyright")
    cited: set[str] = set()
    for notice in folder.glob("*.copyright"):
        text = notice.read_text("utf-8", "replace")
        cited.update(re.findall(r"common-licenses/([\w.-]*\w)", text))
    for name in cited:
        if (SYSTEM_LICENCES / name).is_file():
            shutil.copy(SYSTEM_LICENCES / name, folder / f"{name}.txt")


def _debian_packages(app: Path) -> set[str]:
    """Ask which of the system's packages the bundle's libraries came from."""
    if not shutil.which("dpkg"):
        return set()
    names = [f"*/{path.name}" for path in app.glob("_internal/*.so*") if not path.is_symlink()]
    owners = subprocess.run(["dpkg", "-S", *names], capture_output=True, text=True).stdout
    return {line.partition(":")[0] for line in owners.splitlines()}


def _directions(libraries: list[Distribution]) -> str:
    """Fill this build's versions into the folder's README."""
    qt = qVersion()
    return Template(DIRECTIONS.read_text("utf-8")).substitute(
        libraries="\n".join(f"    {library.name}=={library.version}" for library in libraries),
        python=platform.python_version(),
        pyside=distribution("PySide6-Essentials").version,
        qt=qt,
        qt_series=qt.rpartition(".")[0],
    )


if __name__ == "__main__":
    add_licences(Path(sys.argv[1]))
