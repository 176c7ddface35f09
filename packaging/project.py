"""What every step of the build shares: paths, names, templates, tools and the size limit."""

import re
import runpy
import subprocess
import sys
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent
WORK = ROOT / "build" / "packaging"
DIST = ROOT / "dist"

VERSION: str = runpy.run_path(str(ROOT / "rentz_desktop" / "__init__.py"))["__version__"]
COPYRIGHT = next(
    line for line in (ROOT / "LICENSE").read_text("utf-8").splitlines() if "Copyright" in line
)
AUTHORS = "The Rentz Desktop authors"
MEDIA_TYPE = "application/x-rentz"
NOTICES = "LICENCES.txt"
LARGEST_DOWNLOAD = 65_000_000


def run(*command: str | Path, cwd: Path | None = None) -> None:
    if subprocess.call(command, cwd=cwd):
        sys.exit(f"{Path(command[0]).name} failed; the lines above say why.")


def output(*command: str | Path) -> str:
    return subprocess.check_output(command, text=True)


def write_template(name: str, target: Path, **values: object) -> Path:
    """Copy a file from templates/, and replace each @NAME@ in it with its value."""
    values = {"VERSION": VERSION, "AUTHORS": AUTHORS, "MEDIA_TYPE": MEDIA_TYPE} | values
    text = (HERE / "templates" / name).read_text("utf-8")
    target.parent.mkdir(parents=True, exist_ok=True)
    target.write_text(re.sub(r"@([A-Z_]+)@", lambda found: str(values[found[1]]), text), "utf-8")
    return target


def check_size(download: Path, *, quick: bool) -> None:
    size = download.stat().st_size
    print(f"{download.name}: {size / 1e6:.1f} MB", flush=True)
    if size > LARGEST_DOWNLOAD and not quick:
        sys.exit(f"{download.name} is larger than {LARGEST_DOWNLOAD / 1e6:.0f} MB.")
