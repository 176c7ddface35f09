"""Wrap the Linux bundle as a .deb and as a portable archive. This needs Debian's tools."""

import os
import platform
import re
import shutil
import sys
import tomllib
from collections.abc import Iterable, Iterator
from datetime import UTC, datetime
from pathlib import Path

import icons
from project import DIST, HERE, MEDIA_TYPE, NOTICES, VERSION, WORK, output, run, write_template

from rentz_desktop.ui.app.desktop import APP_ID

PROGRAM = "rentz"
PACKAGE = "rentz-desktop"

_PACKAGES = tomllib.loads((HERE / "system-packages.toml").read_text("utf-8"))
_PACKAGE_OF = {
    library: package
    for table in _PACKAGES["needed-by"].values()
    for package, libraries in table.items()
    for library in libraries
}


def program_options() -> dict[str, object]:
    return {"name": PROGRAM}


def is_bundled(source: str) -> bool:
    name = Path(source).name
    is_listed = _PACKAGE_OF.get(name) in _PACKAGES["bundled"] or name.startswith("libpython")
    return is_listed or not _is_system_library(source)


def copyrights(sources: Iterable[str]) -> Iterator[tuple[str, Path]]:
    """Yield the name and the copyright file of each system library among these files."""
    for name in sorted(Path(source).name for source in sources if _is_system_library(source)):
        if not name.startswith("libpython"):
            package = output("dpkg-query", "--search", f"*/{name}").split(":")[0]
            yield name, Path("/usr/share/doc", package, "copyright")


def depends(headers: str, bundled: set[str]) -> list[str]:
    """List the Debian packages that a bundle links to, given `objdump -p` of its files.

    dpkg-shlibdeps is not used, because its names and versions fit only the system that builds.
    miniaudio loads the sound libraries at run time, so templates/control names those itself.
    """
    packages = set()
    for library in set(re.findall(r"^ +NEEDED +(\S+)", headers, re.MULTILINE)) - bundled:
        if library not in _PACKAGE_OF:
            sys.exit(f"The bundle needs {library}; add it to packaging/system-packages.toml.")
        packages.add(_PACKAGE_OF[library])
    glibc = max(map(int, re.findall(r"\bGLIBC_2\.(\d+)", headers)))
    return [f"libc6 (>= 2.{glibc})", *sorted(packages - {"libc6"})]


def write_desktop_files(share: Path) -> None:
    """Write the menu entry, the file type and the AppStream data."""
    for template, place in {
        "rentz.desktop": f"applications/{APP_ID}.desktop",
        "mime.xml": f"mime/packages/{APP_ID}.xml",
        "metainfo.xml": f"metainfo/{APP_ID}.metainfo.xml",
    }.items():
        write_template(template, share / place, APP_ID=APP_ID, DATE=datetime.now(UTC).date())


def wrap(bundle: Path, *, quick: bool) -> list[Path]:
    os.umask(0o022)
    level = 0 if quick else 6
    return [_deb(bundle, level), _archive(bundle, level)]


def _deb(bundle: Path, level: int) -> Path:
    root = _cleared(WORK / "deb")
    shutil.copytree(bundle, root / "usr/lib" / PACKAGE, symlinks=True)
    (root / "usr/bin").mkdir()
    (root / "usr/bin" / PROGRAM).symlink_to(f"../lib/{PACKAGE}/{PROGRAM}")
    _write_share(root / "usr/share")
    _copy(bundle / NOTICES, root / "usr/share/doc" / PACKAGE / "copyright")
    files = [path for path in root.rglob("*") if path.is_file() and not path.is_symlink()]
    headers = output("objdump", "-p", *filter(_is_elf, files))
    architecture = output("dpkg", "--print-architecture").strip()
    write_template(
        "control",
        root / "DEBIAN/control",
        ARCHITECTURE=architecture,
        SIZE=sum(file.stat().st_size for file in files) // 1024,
        DEPENDS=", ".join(depends(headers, {path.name for path in bundle.rglob("*")})),
    )
    run("chmod", "-R", "go=u,go-w", root)
    target = DIST / f"{PACKAGE}_{VERSION}_{architecture}.deb"
    run("dpkg-deb", "--root-owner-group", "-Zxz", f"-z{level}", "--build", root, target)
    return target


def _archive(bundle: Path, level: int) -> Path:
    root = _cleared(WORK / "portable" / PACKAGE)
    shutil.copytree(bundle, root, symlinks=True)
    _write_share(root / "share")
    write_template("menu-entry.sh", root / "menu-entry.sh", APP_ID=APP_ID).chmod(0o755)
    target = DIST / f"{PACKAGE}-{VERSION}-linux-{platform.machine()}.tar.xz"
    options = ["--owner=0", "--group=0", "--mode=go=u,go-w", "--sort=name", f"-Ixz -{level} -T0"]
    run("tar", *options, "-cf", target, root.name, cwd=root.parent)
    return target


def _write_share(share: Path) -> None:
    write_desktop_files(share)
    pictures = {f"{side}x{side}": icons.png(side) for side in icons.SIDES}
    for size, picture in (pictures | {"scalable": icons.SOURCE}).items():
        for name in (f"apps/{APP_ID}", f"mimetypes/{MEDIA_TYPE.replace('/', '-')}"):
            _copy(picture, share / "icons/hicolor" / size / f"{name}{picture.suffix}")


def _is_system_library(source: str) -> bool:
    return bool(re.match(r"(/usr)?/lib(64|/[^/]+-linux-gnu)/", source))


def _is_elf(path: Path) -> bool:
    with path.open("rb") as file:
        return file.read(4) == b"\x7fELF"


def _cleared(folder: Path) -> Path:
    """Delete what an earlier build left in this folder, and return its path."""
    shutil.rmtree(folder, ignore_errors=True)
    return folder


def _copy(source: Path, target: Path) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    shutil.copyfile(source, target)
