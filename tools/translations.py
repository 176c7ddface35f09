"""Collect the texts of the source into assets/translations/*.ts, and compile those to .qm."""

import os
import subprocess
import sys
from pathlib import Path

from PySide6.QtCore import QLibraryInfo

ROOT = Path(__file__).resolve().parent.parent
FOLDER = ROOT / "assets" / "translations"


def _qt_tool(name: str, *arguments: str | Path) -> None:
    # Without /proc, as in a chroot, the tools cannot find Qt's libraries by themselves.
    libraries = QLibraryInfo.path(QLibraryInfo.LibraryPath.LibrariesPath)
    search = os.pathsep.join(filter(None, (libraries, os.environ.get("LD_LIBRARY_PATH"))))
    tool = Path(sys.executable).with_name(f"pyside6-{name}")
    subprocess.run([tool, *arguments], check=True, env=os.environ | {"LD_LIBRARY_PATH": search})


def update(catalogue: Path) -> None:
    sources = sorted((ROOT / "rentz_desktop").rglob("*.py"))
    sources.append(ROOT / "tools" / "qt_texts.py")
    # The source texts are already English, so the English catalogue needs only the plural forms.
    only = ["-pluralonly"] if catalogue.stem.endswith("_en") else []
    options = ["-silent", "-no-obsolete", "-locations", "none", *only]
    _qt_tool("lupdate", *sources, *options, "-ts", catalogue)
    _qt_tool("lrelease", "-silent", catalogue, "-qm", catalogue.with_suffix(".qm"))


if __name__ == "__main__":
    for path in sorted(FOLDER.glob("*.ts")):
        update(path)
