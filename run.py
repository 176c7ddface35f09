#!/usr/bin/env python3
"""Set up Rentz in .venv, and start it.

python3 run.py [ARGUMENTS]         Play, or pass the arguments to `rentz`.
python3 run.py test [ARGUMENTS]    Run the tests, and pass the arguments to pytest.
python3 run.py setup [EXTRA ...]   Only set up, with these extras of pyproject.toml.
"""

import ctypes
import hashlib
import importlib.util
import os
import shutil
import signal
import subprocess
import sys
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple, NoReturn

# This file uses only syntax that an old Python can parse, so that it can print this message.
if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit("Rentz needs Python 3.11 or later, and this is " + sys.version.split()[0] + ".")

import tomllib  # This is new in Python 3.11, so it comes after the check.

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
KERNEL = ROOT / "rentz_desktop" / "ai" / "kernel"
SYSTEM_PACKAGES = tomllib.loads((ROOT / "packaging" / "system-packages.toml").read_text("utf-8"))


def libraries_for(*needs: str) -> dict[str, str]:
    """The Debian packages of these tables of the list, each with one of its libraries."""
    tables = (SYSTEM_PACKAGES["needed-by"][need] for need in needs)
    return {package: files[-1] for table in tables for package, files in table.items()}


def can_load(library: str) -> bool:
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True


def run(what: str, *command: str | Path) -> None:
    """Run a command. If it fails, say what could not be done, and exit."""
    if subprocess.call(command, cwd=ROOT):
        sys.exit(f"Rentz could not {what}; the lines above say why.")


def install_system_packages(libraries: dict[str, str]) -> None:
    missing = {package: file for package, file in libraries.items() if not can_load(file)}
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


def pip_install(what: str, *arguments: str) -> None:
    """pip shows its own progress. Python compiles the few files that are used, on first use."""
    options = ["--disable-pip-version-check", "--no-compile", "--constraint=constraints.txt"]
    run(what, PYTHON, "-m", "pip", "install", *options, *arguments)


def create_venv() -> None:
    run("create .venv", sys.executable, "-m", "venv", "--clear", VENV)


def build_game() -> None:
    # If the new build failed, an old one would hide the edited source.
    for built in (*KERNEL.glob("*.so"), *KERNEL.glob("*.pyd")):
        built.unlink()
    # The build tools are in .venv already, so this step needs no network.
    pip_install("build the game", "--no-build-isolation", "--no-deps", "--editable", ".")


def fingerprint(*files: Path) -> str:
    """A checksum that changes with the files, the place of this folder, and Python's version."""
    contents = [file.read_bytes() for file in sorted(files)]
    return hashlib.sha256(repr((contents, ROOT, sys.version)).encode()).hexdigest()


class Step(NamedTuple):
    """One step of setting up. A stamp file records that it is done, and for which inputs."""

    name: str
    title: str
    inputs: str
    perform: Callable[[], None]

    @property
    def stamp(self) -> Path:
        return VENV / f"rentz-{self.name}.stamp"

    def is_done(self) -> bool:
        return PYTHON.exists() and self.stamp.exists() and self.stamp.read_text() == self.inputs


def setup_steps(extras: Sequence[str]) -> list[Step]:
    pyproject = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
    required = [*pyproject["build-system"]["requires"], *pyproject["project"]["dependencies"]]
    optional = pyproject["project"]["optional-dependencies"]
    versions = fingerprint(ROOT / "pyproject.toml", ROOT / "constraints.txt")
    kernel = fingerprint(ROOT / "setup.py", *KERNEL.glob("*.py"), *KERNEL.glob("*.pxd"))

    def download(name: str, what: str, packages: list[str]) -> Step:
        install = partial(pip_install, f"install {what}", *dict.fromkeys(packages))
        return Step(name, f"Downloading {what}", versions, install)

    steps = [
        Step("venv", "Creating .venv", versions, create_venv),
        download("packages", "Qt and the other packages", required),
        Step("game", "Building the game and its opponents", versions + kernel, build_game),
    ]
    for extra in extras:
        if extra not in optional:
            sys.exit(f"Rentz has no extra named {extra}. It has {', '.join(optional)}.")
        steps.append(download(f"extra-{extra}", f"the {extra} tools", optional[extra]))
    return steps


def set_up(extras: Sequence[str]) -> None:
    """Perform the steps that are not done yet. An interrupted setup goes on where it stopped."""
    steps = setup_steps(extras)
    if steps[0].is_done():  # Otherwise .venv is cleared, and with it the work of every step.
        steps = [step for step in steps if not step.is_done()]
    for number, step in enumerate(steps, 1):
        print(f"Setting up Rentz, step {number} of {len(steps)}: {step.title}...", flush=True)
        step.stamp.unlink(missing_ok=True)
        step.perform()
        step.stamp.write_text(step.inputs)


def end_children_with_this_process() -> None:
    """When this script is terminated, the programs that it has started must end too."""
    if sys.platform == "win32":
        # Windows sends no signal. Instead this process joins a job, and its children inherit
        # that. When this process ends, the job's handle closes and Windows ends the others.
        windows, handle = ctypes.WinDLL("kernel32"), ctypes.c_void_p
        windows.CreateJobObjectW.restype = windows.GetCurrentProcess.restype = handle
        job = handle(windows.CreateJobObjectW(None, None))
        # This is a 64-bit JOBOBJECT_EXTENDED_LIMIT_INFORMATION, whose LimitFlags are set to
        # JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE.
        limits = (ctypes.c_uint32 * 36)()
        limits[4] = 0x2000
        windows.SetInformationJobObject(job, 9, limits, ctypes.sizeof(limits))
        windows.AssignProcessToJobObject(job, handle(windows.GetCurrentProcess()))
    else:
        # `subprocess.call` ends its child when an exception passes through it.
        signal.signal(signal.SIGTERM, lambda number, frame: sys.exit(128 + number))


def exec_python(*arguments: str) -> NoReturn:
    """Run .venv's Python in place of this one, so that signals reach it."""
    if sys.platform == "win32":  # On Windows, `execv` would return to the prompt at once.
        sys.exit(subprocess.call([PYTHON, *arguments]))
    os.execv(PYTHON, [str(PYTHON), *arguments])


def main(arguments: list[str]) -> NoReturn:
    end_children_with_this_process()
    command = arguments[0] if arguments else None
    if sys.platform == "linux":
        needs = ["qt"] if command in ("test", "setup") else ["qt", "x11"]
        install_system_packages(libraries_for(*needs))
    if command == "setup":
        set_up(arguments[1:])
        sys.exit()
    if command == "test":
        set_up(["test"])
        os.chdir(ROOT)
        # Each core runs tests, and one that has finished its share takes some from another.
        exec_python("-m", "pytest", "--numprocesses=auto", "--dist=worksteal", *arguments[1:])
    set_up([])
    exec_python("-m", "rentz_desktop", *arguments)


if __name__ == "__main__":
    try:
        main(sys.argv[1:])
    except (KeyboardInterrupt, EOFError):
        sys.exit(130)
