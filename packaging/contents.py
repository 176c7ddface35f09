"""What goes into a bundle, and what stays out."""

import re
import sys
from collections.abc import Iterable
from importlib.metadata import files
from pathlib import Path

# Each of these is under the LGPL. Qt Charts, Graphs and Virtual Keyboard, for example, are not.
QT_MODULES = {
    *("Core", "Gui", "Widgets", "Svg", "Test"),
    *("DBus", "Network", "OpenGL", "WaylandClient", "XcbQpa"),
}
QT_PLUGINS = {
    *("qoffscreen", "qwindows", "qcocoa", "qxcb", "qwayland"),
    *("xdg-shell", "bradient", "adwaita", "qxdgdesktopportal"),
    *("composeplatforminputcontextplugin", "ibusplatforminputcontextplugin"),
}
# The standard library can do without these, and each would bring in a library or a compiler.
UNUSED_MODULES = [
    *("_bz2", "_curses", "_hashlib", "_lzma", "_sqlite3", "_ssl", "_tkinter", "_uuid"),
    *("_elementtree", "pyexpat", "readline", "Cython", "cython", "setuptools"),
]

Entry = tuple[str, str, str]  # PyInstaller's: the name in the bundle, the source, and the kind.


def game() -> tuple[list[str], list[tuple[str, str]]]:
    """Every module and data file of the installed game, since some are imported late or from C."""
    modules, data = set(), []
    for file in files("rentz-desktop") or []:
        if file.parts[0] != "rentz_desktop" or file.suffix in (".pyc", ".pxd", ".typed"):
            continue
        if file.suffix in (".py", ".so", ".pyd"):
            name = ".".join((*file.parent.parts, file.name.split(".")[0]))
            modules.add(name.removesuffix(".__init__"))
        else:
            data.append((str(file.locate()), str(file.parent)))
    return sorted(modules - {"rentz_desktop.__main__"}), data


def write_hooks(folder: Path) -> Path:
    """Stand in for PyInstaller's hooks, which take every plug-in and all that it links to."""
    folder.mkdir(parents=True, exist_ok=True)
    for module in QT_MODULES:
        hook = "import contents\nhiddenimports, binaries = contents.qt_hook(__file__)\n"
        (folder / f"hook-PySide6.Qt{module}.py").write_text(hook)
    return folder


def qt_hook(hook: str) -> tuple[list[str], list[tuple[str, str]]]:
    from PyInstaller.utils.hooks.qt import add_qt6_dependencies

    modules, plugins, _translations = add_qt6_dependencies(hook)
    return modules, [one for one in plugins if Path(one[0]).stem.removeprefix("lib") in QT_PLUGINS]


def is_spare(name: str) -> bool:
    """Windows 10 has the C runtime, and the game draws without OpenGL."""
    return Path(name).name.lower().startswith(("api-ms-win-", "ucrtbase", "opengl32sw"))


def check_qt(names: Iterable[str]) -> None:
    """Stop at any part of Qt whose licence nobody has looked at, and at FFmpeg."""
    unwanted = set()
    for name in (Path(name).name for name in names):
        module = re.match(r"(?:lib)?Qt6?(\w+)", name)
        if (module and module[1] not in QT_MODULES) or re.match(r"(lib)?av(codec|util)", name):
            unwanted.add(name)
    if unwanted:
        sys.exit(f"These must not be in the bundle: {', '.join(sorted(unwanted))}.")
