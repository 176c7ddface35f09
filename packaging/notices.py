"""Write one file with the licence of everything in a bundle."""

import platform
import sys
import sysconfig
from collections.abc import Iterator, Sequence
from importlib import metadata
from pathlib import Path

import linux
from contents import Entry
from project import HERE, ROOT, write_template

# These are listed by hand. Qt's wheels lack the text of the LGPL, so it is kept in licences/.
_LISTED_BY_HAND = {"rentz_desktop", "PySide6", "shiboken6"}
_LICENCE_NAMES = ("LICEN", "COPYING", "NOTICE")


def write(target: Path, modules: Sequence[Entry], binaries: Sequence[Entry]) -> None:
    versions = {"QT": metadata.version("PySide6-Essentials"), "PYTHON": platform.python_version()}
    write_template("notices.txt", target, **versions)
    # A compiled module, such as _cffi_backend, is among the binaries and not among the modules.
    top_level_names = {name.split(".")[0] for name, _, _ in (*modules, *binaries)}
    texts = [
        ("Rentz", ROOT / "LICENSE"),
        ("Python", _python_licence()),
        *_package_licences(top_level_names | {"PyInstaller"}),
        *(linux.copyrights(source for _, source, _ in binaries) if sys.platform == "linux" else ()),
        *((path.stem, path) for path in sorted((HERE / "licences").glob("*.txt"))),
    ]
    with target.open("a", encoding="utf-8") as file:
        for title, path in texts:
            text = path.read_text("utf-8", errors="replace").strip()
            file.write(f"\n\n{'=' * 79}\n{title}\n{'=' * 79}\n\n{text}\n")


def _python_licence() -> Path:
    for folder in (sysconfig.get_path("stdlib"), sys.base_prefix):
        for path in Path(folder).glob("LICENSE*.txt"):
            return path
    sys.exit("This Python has no text of its licence, which the bundle has to carry.")


def _package_licences(imported: set[str]) -> Iterator[tuple[str, Path]]:
    owners = metadata.packages_distributions()
    packages = {name for top in imported - _LISTED_BY_HAND for name in owners.get(top, ())}
    for name in sorted(packages):
        texts = [
            Path(file.locate())
            for file in metadata.files(name) or ()
            if file.parts[0].endswith(".dist-info") and file.name.startswith(_LICENCE_NAMES)
        ]
        if not texts:
            sys.exit(f"{name} has no text of its licence, which the bundle has to carry.")
        yield from ((f"{name} {metadata.version(name)}", text) for text in texts)
