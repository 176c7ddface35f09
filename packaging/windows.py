"""Wrap the Windows bundle in an NSIS installer, which installs it for the current user."""

import os
import shutil
import sys
from pathlib import Path

import icons
from project import AUTHORS, COPYRIGHT, DIST, HERE, NOTICES, VERSION, WORK, run, write_template

PROGRAM = "Rentz.exe"
_VERSION_NUMBERS = (*map(int, VERSION.split(".")[:3]), 0)


def program_options() -> dict[str, object]:
    version = write_template(
        "version.txt", WORK / "version.txt", NUMBERS=_VERSION_NUMBERS, COPYRIGHT=COPYRIGHT
    )
    return {"name": "Rentz", "console": False, "icon": str(icons.ICO), "version": str(version)}


def wrap(bundle: Path, *, quick: bool) -> list[Path]:
    target = DIST / f"Rentz-{VERSION}-windows-setup.exe"
    values = {
        "AUTHORS": AUTHORS,
        "BUNDLE": bundle,
        "COMPRESSOR": "zlib" if quick else "lzma",
        "COPYRIGHT": COPYRIGHT,
        "ICON": icons.ICO,
        "KILOBYTES": sum(path.stat().st_size for path in bundle.rglob("*")) // 1024,
        "NOTICES": NOTICES,
        "NUMBERS": ".".join(map(str, _VERSION_NUMBERS)),
        "TARGET": target,
        "VERSION": VERSION,
    }
    defines = [f"-D{name}={value}" for name, value in values.items()]
    run(_makensis(), "-V2", "-WX", "-INPUTCHARSET", "UTF8", *defines, HERE / "installer.nsi")
    return [target]


def _makensis() -> str:
    usual = os.path.expandvars(r"%ProgramFiles(x86)%\NSIS")
    found = shutil.which("makensis") or shutil.which("makensis", path=usual)
    return found or sys.exit("The installer is made with NSIS 3. Install it, and try again.")
