"""Freeze the installed game, wrap it for this platform, and run the bundle's self-test."""

import argparse
import shutil
import subprocess
import sys
from pathlib import Path

import icons
import linux
import macos
import windows
from project import DIST, HERE, NOTICES, WORK, check_size, run

SELF_TEST_SECONDS = 600


def freeze() -> Path:
    """Run PyInstaller, and return the bundle.

    It runs in the work folder, so that it finds the installed game and not the checkout.
    """
    frozen = WORK / "frozen"
    shutil.rmtree(frozen, ignore_errors=True)
    icons.draw_all()
    options = ["--clean", "--log-level=WARN", f"--distpath={frozen}", f"--workpath={WORK}"]
    run(sys.executable, "-m", "PyInstaller", *options, HERE / "rentz.spec", cwd=WORK)
    if sys.platform == "darwin":
        return frozen / "Rentz.app"
    (frozen / "rentz" / "_internal" / NOTICES).rename(frozen / "rentz" / NOTICES)
    return frozen / "rentz"


def self_test(program: Path) -> None:
    # The output is captured, because on Windows the program has no console to write to.
    done = subprocess.run(
        [program, "--self-test"], capture_output=True, timeout=SELF_TEST_SECONDS, check=False
    )
    print((done.stdout + done.stderr).decode("ascii", "backslashreplace"), end="")
    if done.returncode:
        sys.exit("The bundle failed its self-test.")


def main() -> None:
    parser = argparse.ArgumentParser("build.py", description=__doc__)
    parser.add_argument("--quick", action="store_true", help="compress less, allow any size")
    parser.add_argument("--freeze-only", action="store_true", help="neither package nor test")
    options = parser.parse_args()
    system = {"win32": windows, "darwin": macos}.get(sys.platform, linux)
    bundle = freeze()
    if options.freeze_only:
        return
    DIST.mkdir(exist_ok=True)
    downloads = system.wrap(bundle, quick=options.quick)
    try:
        for download in downloads:
            check_size(download, quick=options.quick)
        self_test(bundle / system.PROGRAM)
    except BaseException:
        # A package that failed a check is deleted, so that nobody publishes it.
        for download in downloads:
            download.unlink()
        raise


if __name__ == "__main__":
    main()
