"""Finds the packages, and builds the opponents' kernel. Everything else is in pyproject.toml."""

import os
import sys
from pathlib import Path

from Cython.Build import cythonize
from setuptools import Extension, find_packages, setup

CORES = os.cpu_count() or 1
# The .pxd files give the C types, so the annotations are left to mypy.
DIRECTIVES = {
    "annotation_typing": False,
    "auto_pickle": False,
    "binding": False,
    "boundscheck": False,
    "cdivision": True,
    "infer_types": True,
    "language_level": 3,
    "wraparound": False,
}
# At -O3, GCC 12 fuses the network's two loops and then fails to vectorise them, which halves the
# speed. Fused multiply-add is off, so that builds for all processors give the same sums.
FLAGS = (
    []
    if sys.platform == "win32"
    else [
        "-O2",
        "-ftree-vectorize",
        "-funroll-loops",
        "-g0",
        "-ffp-contract=off",
        "-fno-math-errno",
    ]
)


def extensions(sources: list[Path], force: bool = False) -> list[Extension]:
    plain = [
        Extension(".".join(path.with_suffix("").parts), [path.as_posix()], extra_compile_args=FLAGS)
        for path in sources
    ]
    found: list[Extension] = cythonize(  # type: ignore[no-untyped-call]
        plain,
        build_dir="build",
        compiler_directives=DIRECTIVES,
        force=force,
        nthreads=min(len(sources), CORES),
        quiet=True,
    )
    for extension in found:
        extension.optional = True  # Set this afterwards, because cythonize() drops it.
    return found


if __name__ == "__main__":
    headers = sorted(Path("rentz_desktop/ai/kernel").glob("*.pxd"))
    kernel = [header.with_suffix(".py") for header in headers if header.stem != "primitives"]
    # pip runs this file for the metadata before it builds, and the metadata needs no kernel.
    metadata_only = {"egg_info", "dist_info"} & set(sys.argv)
    setup(
        # pyproject.toml could not both find the packages and add one from another folder.
        packages=[*find_packages(include=["rentz_desktop*"]), "rentz_desktop.assets"],
        ext_modules=[] if metadata_only else extensions(kernel, force=True),
        options={"build_ext": {"parallel": str(CORES)}},
    )
