#!/usr/bin/env python3
"""Set up Rentz in .venv, then start it: `python3 run.py [ARGUMENTS]` or `python3 run.py test`."""

import ctypes
import hashlib
import importlib.util
import os
import shutil
import signal
import subprocess
import sys
from pathlib import Path
from typing import NoReturn

# The whole file keeps to syntax that an old Python can parse, so that it gets this far.
if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit("Rentz needs Python 3.11 or later, and this is " + sys.version.split()[0] + ".")

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
PIP: list[str | Path] = [
    PYTHON,
    "-m",
    "pip",
    "install",
    "-q",
    "--disable-pip-version-check",
    "-cconstraints.txt",
]
KERNEL = ROOT / "rentz_desktop" / "ai" / "kernel"

# What Qt loads on Linux, by the name of Debian's package.
QT_LIBRARIES = {
    "libglib2.0-0": "libglib-2.0.so.0",
    "libgl1": "libGL.so.1",
    "libegl1": "libEGL.so.1",
    "libfontconfig1": "libfontconfig.so.1",
    "libdbus-1-3": "libdbus-1.so.3",
    "libxkbcommon0": "libxkbcommon.so.0",
}
WINDOW_LIBRARIES = {
    "libxcb-cursor0": "libxcb-cursor.so.0",
    "libxkbcommon-x11-0": "libxkbcommon-x11.so.0",
    "libxcb-icccm4": "libxcb-icccm.so.4",
    "libxcb-image0": "libxcb-image.so.0",
    "libxcb-keysyms1": "libxcb-keysyms.so.1",
    "libxcb-render-util0": "libxcb-render-util.so.0",
    "libxcb-shape0": "libxcb-shape.so.0",
    "libxcb-xkb1": "libxcb-xkb.so.1",
    "libxcb-randr0": "libxcb-randr.so.0",
}


def loads(library: str) -> bool:
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True


def run(what: str, *command: str | Path) -> None:
    if subprocess.call(command, cwd=ROOT):
        sys.exit(f"Rentz could not {what}; the lines above say why.")


def install_system_packages(libraries: dict[str, str]) -> None:
    missing = {package: file for package, file in libraries.items() if not loads(file)}
    if not importlib.util.find_spec("ensurepip"):
        missing[f"python3.{sys.version_info.minor}-venv"] = "Python's venv module"
    if not missing:
        return
    if not (shutil.which("apt-get") and Path("/etc/debian_version").exists()):
        sys.exit(f"Install the packages that provide {', '.join(missing.values())}, and try again.")
    names = " ".join(missing)
    apt = ["env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-q"]
    if os.geteuid():
        question = f"Rentz needs {names}. Install them with sudo? [y/N] "
        can_ask = shutil.which("sudo") and sys.stdin.isatty()
        if not (can_ask and input(question).strip().lower() in ("y", "yes")):
            sys.exit(f"Run `sudo apt-get install {names}`, and try again.")
        apt.insert(0, "sudo")
    else:
        print(f"Rentz needs {names}, and now installs them with apt-get.", flush=True)
    subprocess.call([*apt, "update"])  # One broken source need not stop the installation.
    run("install system packages", *apt, "install", "-y", "--no-install-recommends", *missing)


def fingerprint(files: list[Path]) -> str:
    contents = [file.read_bytes() for file in sorted(files)]
    return hashlib.sha256(repr((contents, ROOT, sys.version)).encode()).hexdigest()


def install_project() -> None:
    recipe = fingerprint([ROOT / name for name in ("pyproject.toml", "constraints.txt")])
    kernel = fingerprint([ROOT / "setup.py", *KERNEL.glob("*.py"), *KERNEL.glob("*.pxd")])
    stamp = VENV / "rentz-stamp"
    installed = stamp.read_text().split() if PYTHON.exists() and stamp.exists() else []
    if installed == [recipe, kernel]:
        return
    print("Setting up Rentz in .venv. This needs the network once.", flush=True)
    if recipe not in installed:
        run("create .venv", sys.executable, "-m", "venv", "--clear", VENV)
    # If the new build failed, an old one would hide the edited source.
    for built in (*KERNEL.glob("*.so"), *KERNEL.glob("*.pyd")):
        built.unlink()
    run("install its packages", *PIP, "-e", ".[test]")
    stamp.write_text(recipe + " " + kernel)


def install_sound() -> None:
    """Tried once, so that a start without the network never waits for it."""
    tried = VENV / "rentz-sound"
    if not tried.exists():
        tried.touch()
        print("Fetching Qt's sound module, which is large. Without it Rentz is silent.", flush=True)
        subprocess.call([*PIP, "--retries=1", "PySide6-Addons"], cwd=ROOT)


def end_children_with_this_process() -> None:
    """Whatever this script has started must not outlive it when it is terminated."""
    if sys.platform == "win32":
        # Windows gives no warning, but ends every process of a job whose last handle closes.
        kernel, handle = ctypes.WinDLL("kernel32"), ctypes.c_void_p
        kernel.CreateJobObjectW.restype = kernel.GetCurrentProcess.restype = handle
        job = handle(kernel.CreateJobObjectW(None, None))
        limits = (ctypes.c_uint32 * 36)()  # A 64-bit JOBOBJECT_EXTENDED_LIMIT_INFORMATION.
        limits[4] = 0x2000  # Its LimitFlags: JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE.
        kernel.SetInformationJobObject(job, 9, limits, ctypes.sizeof(limits))
        kernel.AssignProcessToJobObject(job, handle(kernel.GetCurrentProcess()))
    else:
        # `subprocess.call` ends its child when an exception passes through it.
        signal.signal(signal.SIGTERM, lambda number, frame: sys.exit(128 + number))


def become(*arguments: str) -> NoReturn:
    """Run .venv's Python in place of this one, so that signals reach it."""
    if sys.platform == "win32":  # There `execv` would hand the console back at once.
        sys.exit(subprocess.call([PYTHON, *arguments]))
    os.execv(PYTHON, [str(PYTHON), *arguments])


def main(arguments: list[str]) -> NoReturn:
    end_children_with_this_process()
    testing = arguments[:1] == ["test"]
    if sys.platform == "linux":
        install_system_packages(QT_LIBRARIES if testing else QT_LIBRARIES | WINDOW_LIBRARIES)
    install_project()
    if testing:
        os.chdir(ROOT)
        become("-m", "pytest", *arguments[1:])
    has_display = sys.platform != "linux" or {"DISPLAY", "WAYLAND_DISPLAY"} & os.environ.keys()
    if has_display and all(Path(argument).is_file() for argument in arguments):
        install_sound()
    become("-m", "rentz_desktop", *arguments)


if __name__ == "__main__":
    try:
        main(sys.argv[1:])
    except (KeyboardInterrupt, EOFError):
        sys.exit(130)
