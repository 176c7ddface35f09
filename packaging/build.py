#!/usr/bin/env python3
"""Build this platform's packages into dist/, and test them: `python3 packaging/build.py`.

This installs the game and the build tools into a separate virtual environment. It then runs
package.py in that environment, with the same arguments.
"""

import os
import runpy
import shutil
import subprocess
import sys
from pathlib import Path

from project import ROOT, WORK, run

VENV = WORK / "venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def copy_source(target: Path) -> None:
    """The wheel is built from a copy, so that it picks up no files from earlier builds."""
    shutil.rmtree(target, ignore_errors=True)
    for folder in ("rentz_desktop", "assets"):
        built = shutil.ignore_patterns("__pycache__", "*.so", "*.pyd")
        shutil.copytree(ROOT / folder, target / folder, ignore=built)
    for file in ("pyproject.toml", "setup.py", "MANIFEST.in", "README.md", "LICENSE"):
        shutil.copy(ROOT / file, target)


def install_libraries() -> None:
    """PyInstaller has to find every library that Qt's plug-ins link to."""
    script = runpy.run_path(str(ROOT / "run.py"))
    script["install_system_packages"](script["libraries_for"]("qt", "x11", "wayland"))


def main() -> int:
    if sys.platform == "linux":
        install_libraries()
    copy_source(WORK / "source")
    run(sys.executable, "-m", "venv", VENV)
    pip = ["-m", "pip", "install", "-q", "--disable-pip-version-check"]
    run(PYTHON, *pip, "-c", ROOT / "constraints.txt", f"{WORK / 'source'}[package]")
    return subprocess.call([PYTHON, Path(__file__).with_name("package.py"), *sys.argv[1:]])


if __name__ == "__main__":
    sys.exit(main())
