"""What goes into a bundle, and what stays out."""

import re
import sys
from collections.abc import Iterable
from importlib.metadata import files
from pathlib import Path

# A bundle may hold only these modules of Qt, which are all under the LGPL. Some others, such as
# Charts, Graphs and Virtual Keyboard, are under the GPL alone.
QT_MODULES = {
    *("Core", "Gui", "Widgets", "Svg", "Test"),
    *("DBus", "Network", "OpenGL", "WaylandClient", "XcbQpa"),
}
QT_PLUGINS = {
    *("qoffscreen", "qwindows", "qcocoa", "qxcb", "qwayland"),
    *("xdg-shell", "bradient", "adwaita", "qxdgdesktopportal"),
    *("qjpeg", "qwebp"),  # For a picture of one's own.
    *("composeplatforminputcontextplugin", "ibusplatforminputcontextplugin"),
}
# The game runs without these modules, and each would add a native library or a compiler.
UNUSED_MODULES = [
    *("_bz2", "_curses", "_hashlib", "_lzma", "_sqlite3", "_ssl", "_tkinter", "_uuid"),
    *("_elementtree", "pyexpat", "readline", "Cython", "cython", "setuptools"),
]

# PyInstaller describes a file by its name in the bundle, its source path and its kind.
Entry = tuple[str, str, str]


def game_files() -> tuple[list[str], list[tuple[str, str]]]:
    """List the game's modules and data files. PyInstaller would miss those imported from C."""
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
    """Replace PyInstaller's hooks for Qt, which bundle every plug-in and its libraries."""
    folder.mkdir(parents=True, exist_ok=True)
    for module in QT_MODULES:
        hook = "import contents\nhiddenimports, binaries = contents.qt_hook(__file__)\n"
        (folder / f"hook-PySide6.Qt{module}.py").write_text(hook)
    return folder


def qt_hook(hook: str) -> tuple[list[str], list[tuple[str, str]]]:
    """Return the modules that one Qt module needs, and those of its plug-ins that we use."""
    # This import is late, so that the tests can load this file without PyInstaller.
    from PyInstaller.utils.hooks.qt import add_qt6_dependencies

    modules, plugins, _translations = add_qt6_dependencies(hook)
    return modules, [one for one in plugins if Path(one[0]).stem.removeprefix("lib") in QT_PLUGINS]


def is_unneeded(name: str) -> bool:
    """Windows 10 has its own C runtime, and the game draws without OpenGL."""
    return Path(name).name.lower().startswith(("api-ms-win-", "ucrtbase", "opengl32sw"))


def check_qt(names: Iterable[str]) -> None:
    """Stop the build if the bundle holds FFmpeg, or a Qt module that is not in QT_MODULES."""
    unwanted = set()
    for name in (Path(name).name for name in names):
        module = re.match(r"(?:lib)?Qt6?(\w+)", name)
        if (module and module[1] not in QT_MODULES) or re.match(r"(lib)?av(codec|util)", name):
            unwanted.add(name)
    if unwanted:
        sys.exit(f"These must not be in the bundle: {', '.join(sorted(unwanted))}.")
