"""Compiles a module of a tool or benchmark that calls the opponents' kernel."""

import contextlib
from pathlib import Path

from setuptools import Distribution

from rentz_desktop.ai import kernel
from setup import extensions

ROOT = Path(__file__).resolve().parent.parent


def compile_module(source: str) -> None:
    """Compile a file if it has changed. The path is from the project's root. Import it later."""
    if not kernel.is_compiled():
        raise SystemExit("This needs the compiled kernel: install a C compiler, and delete .venv.")
    with contextlib.chdir(ROOT):
        (extension,) = extensions([Path(source)])
        extension.optional = False
        options = {"build_ext": {"inplace": True}}
        Distribution({"ext_modules": [extension], "options": options}).run_command("build_ext")
