"""The parts of packaging/ that run without a build. The build tests the bundle itself."""

import configparser
import importlib
import os
import plistlib
import struct
import subprocess
import sys
import tomllib
from pathlib import Path
from xml.etree import ElementTree

import pytest

from rentz_desktop import __version__
from rentz_desktop.ui.text.translation import NAMES

ROOT = Path(__file__).parent.parent
APPLE = ["APPLE_IDENTITY", "APPLE_ID", "APPLE_TEAM_ID", "APPLE_PASSWORD"]
SUFFIXES = ["rentz", "rentzpad", "rentzdata"]
HEADERS = """
  NEEDED               libQt6Core.so.6
  NEEDED               libxcb-shape.so.0
  NEEDED               libglib-2.0.so.0
  NEEDED               libm.so.6
    0x069691b4 0x00 04 GLIBC_2.34
    0x0d696914 0x00 03 GLIBC_2.4
"""


@pytest.fixture
def load(monkeypatch):
    monkeypatch.syspath_prepend(ROOT / "packaging")
    return importlib.import_module


def test_the_deb_depends_on_the_libraries_that_are_not_bundled(load):
    needed = load("linux").depends(HEADERS, {"libQt6Core.so.6"})
    assert needed == ["libc6 (>= 2.34)", "libglib2.0-0", "libxcb-shape0"]


def test_a_bundle_takes_only_the_listed_libraries_from_the_system(load):
    names = ["libgssapi_krb5.so.2", "libxcb-cursor.so.0", "libpython3.11.so.1.0", "libGL.so.1"]
    taken = [load("linux").is_bundled(f"/usr/lib/x86_64-linux-gnu/{name}") for name in names]
    assert taken == [True, True, True, False]


def test_a_library_of_no_known_package_stops_the_build(load):
    with pytest.raises(SystemExit, match="libQt6Core"):
        load("linux").depends(HEADERS, set())


@pytest.mark.parametrize(
    "name",
    [
        "PySide6/Qt/lib/libQt6VirtualKeyboard.so.6",
        "PySide6/Qt6Charts.dll",
        "PySide6/Qt/lib/QtGraphs.framework/Versions/A/QtGraphs",
        "PySide6/avcodec-61.dll",
    ],
)
def test_gpl_modules_and_ffmpeg_stop_the_build(load, name):
    with pytest.raises(SystemExit) as stop:
        load("contents").check_qt(["PySide6/QtCore.abi3.so", "PySide6/Qt6Gui.dll", name])
    assert str(stop.value).endswith(f": {Path(name).name}.")


def test_a_download_past_the_limit_stops_the_build(load, tmp_path):
    with (tmp_path / "large").open("wb") as file:
        file.truncate(65_000_001)
    with pytest.raises(SystemExit, match="65 MB"):
        load("project").check_size(tmp_path / "large", quick=False)


def test_a_bundle_that_fails_its_self_test_leaves_no_download(load, tmp_path, monkeypatch):
    package, download = load("package"), tmp_path / "download"
    download.touch()
    for system in ("linux", "macos", "windows"):
        monkeypatch.setattr(load(system), "wrap", lambda bundle, quick: [download])
    failed = subprocess.CompletedProcess([], 1, b"", b"cards/back.svg is missing")
    monkeypatch.setattr(subprocess, "run", lambda *command, **options: failed)
    monkeypatch.setattr(package, "freeze", lambda: tmp_path)
    monkeypatch.setattr(package, "DIST", tmp_path)
    monkeypatch.setattr(sys, "argv", ["build.py"])
    with pytest.raises(SystemExit, match="self-test"):
        package.main()
    assert not download.exists()


@pytest.fixture
def notices(load, tmp_path, monkeypatch):
    """Not every Python comes with the text of its licence, so this one is given a text."""
    (tmp_path / "LICENSE.txt").write_text("Python's licence")
    monkeypatch.setattr(sys, "base_prefix", str(tmp_path))
    return load("notices")


def test_the_notices_hold_our_licence_and_those_that_qt_is_under(notices, tmp_path):
    notices.write(tmp_path / "notices", [("pytest", "", "PYMODULE")], [])
    text = (tmp_path / "notices").read_text("utf-8")
    required = ("MIT License", "GNU LESSER GENERAL PUBLIC", "GNU GENERAL PUBLIC", "\npytest ")
    assert [title for title in required if title not in text] == []


def test_the_notices_hold_the_licences_of_the_sound_library(notices, tmp_path):
    backend = ("_cffi_backend.cpython-311-x86_64-linux-gnu.so", "", "EXTENSION")
    notices.write(tmp_path / "notices", [("miniaudio", "", "PYMODULE")], [backend])
    text = (tmp_path / "notices").read_text("utf-8")
    assert "\nminiaudio " in text and "\ncffi " in text


def test_the_windows_program_has_a_version_and_no_console(load, tmp_path, monkeypatch):
    monkeypatch.setattr(load("windows"), "WORK", tmp_path)
    options = load("windows").program_options()
    assert options["console"] is False
    assert f'"FileVersion", "{__version__}"' in Path(options["version"]).read_text("utf-8")


def test_the_menu_entry_the_file_type_and_appstream_agree(load, tmp_path):
    load("linux").write_desktop_files(tmp_path)
    [metainfo], [mime] = tmp_path.glob("metainfo/*"), tmp_path.glob("mime/packages/*")
    component, kinds = ElementTree.parse(metainfo), ElementTree.parse(mime).getroot()
    entry = configparser.ConfigParser(interpolation=None)
    entry.read(tmp_path / "applications" / component.findtext("launchable"), "utf-8")
    assert entry["Desktop Entry"]["MimeType"] == "".join(f"{kind.get('type')};" for kind in kinds)
    assert [glob.get("pattern")[2:] for glob in kinds.findall("*/{*}glob")] == SUFFIXES
    assert component.find("releases/release").get("version") == __version__


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux has menu entries")
def test_the_portable_menu_entry_is_added_and_removed(load, tmp_path):
    linux, folder, data = load("linux"), tmp_path / "Jocuri și 100% $altele", tmp_path / "data"
    linux.write_desktop_files(folder / "share")
    script = load("project").write_template("menu-entry.sh", folder / "add", APP_ID=linux.APP_ID)
    environment = os.environ | {"XDG_DATA_HOME": str(data)}
    subprocess.run(["sh", script], env=environment, check=True)
    [entry] = data.glob("applications/*.desktop")
    assert rf'Exec="{tmp_path}/Jocuri și 100%% \\$altele/rentz" %f' in entry.read_text("utf-8")
    subprocess.run(["sh", script, "--remove"], env=environment, check=True)
    assert not [*data.rglob(f"{linux.APP_ID}*")]


def test_the_app_opens_the_types_that_it_declares(load):
    info = plistlib.loads(plistlib.dumps(load("macos").bundle_options("15.0")["info_plist"]))
    opened, declared = info["CFBundleDocumentTypes"], info["UTExportedTypeDeclarations"]
    assert [o["LSItemContentTypes"] for o in opened] == [[d["UTTypeIdentifier"]] for d in declared]
    tags = [each["UTTypeTagSpecification"] for each in declared]
    assert [suffix for tag in tags for suffix in tag["public.filename-extension"]] == SUFFIXES
    assert (info["CFBundleLocalizations"], info["LSMinimumSystemVersion"]) == ([*NAMES], "15.0")


def mach_o_library(path, *command):
    """Write an arm64 library that has one load command, made of these 32-bit words."""
    size = 4 * len(command) + 4
    words = 0xFEEDFACF, 0x0100000C, 0, 6, 1, size, 0, 0, command[0], size, *command[1:]
    path.write_bytes(struct.pack(f"<{len(words)}I", *words))
    return str(path)


def test_the_app_asks_for_the_macos_that_its_most_demanding_library_does(load, tmp_path):
    build_version, version_min = 0x32, 0x24
    qt = mach_o_library(tmp_path / "qt", build_version, 1, 0x0D0000, 0x1A0000, 0)
    pyside = mach_o_library(tmp_path / "pyside", build_version, 1, 0x0F0200, 0x1A0000, 0)
    python = mach_o_library(tmp_path / "python", version_min, 0x0A0900, 0x1A0000)
    oldest_system = load("macos").oldest_system
    assert oldest_system([qt, pyside, python, __file__]) == "15.2"
    assert oldest_system([python]) == "10.9"


def test_notarising_takes_all_credentials_or_none(load, monkeypatch):
    for name in APPLE:
        monkeypatch.setenv(name, "")  # A workflow passes an unset secret as an empty string.
    assert load("macos").notary_options() == []
    for name in APPLE[1:]:
        monkeypatch.setenv(name, name.lower())
    with pytest.raises(SystemExit, match="APPLE_IDENTITY"):
        load("macos").notary_options()
    monkeypatch.setenv("APPLE_IDENTITY", "a certificate")
    assert load("macos").notary_options()[:2] == ["--apple-id", "apple_id"]


def test_a_wheel_takes_every_kind_of_file_in_the_package():
    pyproject = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
    taken = [*pyproject["tool"]["setuptools"]["package-data"]["*"], "*.py"]
    built = ["*.pxd", "*.so", "*.pyd", "*.pyc", ".*"]
    files = (path for path in ROOT.glob("rentz_desktop/**/*") if path.is_file())
    files = [path for path in files if not any(map(path.match, built))]
    assert [path for path in files if not any(map(path.match, taken))] == []
    assert [path for path in files if not path.with_name("__init__.py").exists()] == []


def test_the_flatpak_has_the_id_of_the_menu_entry(load):
    manifest = (ROOT / "packaging" / "flatpak.yml").read_text("utf-8")
    assert f"\nid: {load('linux').APP_ID}\n" in manifest
