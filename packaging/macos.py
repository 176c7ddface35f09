"""Wrap the macOS app in a disk image. Sign and notarise it if the credentials are set."""

import os
import platform
import shutil
import sys
from collections.abc import Iterable
from pathlib import Path

import icons
from macholib import mach_o
from macholib.MachO import MachO
from macholib.util import is_platform_file
from project import COPYRIGHT, DIST, MEDIA_TYPE, NOTICES, VERSION, WORK, run

from rentz_desktop.ui.app.desktop import APP_ID
from rentz_desktop.ui.text.translation import NAMES

PROGRAM = "Contents/MacOS/Rentz"
# Each type of file: its description, the type that it is a kind of, its suffixes and media type.
_FILE_TYPES = {
    f"{APP_ID}.match": ("Rentz match", "public.json", ["rentz", "rentzpad"], MEDIA_TYPE),
    f"{APP_ID}.data": ("Rentz moving file", "public.data", ["rentzdata"], f"{MEDIA_TYPE}-data"),
}
_NOTARY = {"--apple-id": "APPLE_ID", "--team-id": "APPLE_TEAM_ID", "--password": "APPLE_PASSWORD"}


def program_options() -> dict[str, object]:
    """PyInstaller signs for the hardened runtime if it has an identity, and otherwise ad hoc."""
    return {"name": "Rentz", "console": False, "codesign_identity": _identity()}


def oldest_system(binaries: Iterable[str]) -> str:
    """Find the oldest macOS that runs all these files. A wheel's name may claim an older one."""
    asked = [
        command.minos if load.cmd == mach_o.LC_BUILD_VERSION else command.version
        for path in filter(is_platform_file, binaries)
        for header in MachO(path, allow_unknown_load_commands=True).headers
        for load, command, _ in header.commands
        if load.cmd in (mach_o.LC_BUILD_VERSION, mach_o.LC_VERSION_MIN_MACOSX)
    ]
    newest = max(map(int, asked))  # It packs major, minor and patch into 16, 8 and 8 bits.
    return f"{newest >> 16}.{newest >> 8 & 0xFF}"


def bundle_options(minimum_system: str) -> dict[str, object]:
    info = {
        "CFBundleVersion": VERSION,
        "CFBundleDevelopmentRegion": "en",
        # macOS reports the user's preferred language to the app only if it is listed here.
        "CFBundleLocalizations": [str(language) for language in NAMES],
        "LSApplicationCategoryType": "public.app-category.card-games",
        "LSMinimumSystemVersion": minimum_system,
        "NSHumanReadableCopyright": COPYRIGHT,
        "NSPrincipalClass": "NSApplication",
        "CFBundleDocumentTypes": [
            {
                "CFBundleTypeName": description,
                "CFBundleTypeIconFile": icons.ICNS.name,
                "CFBundleTypeRole": "Viewer",
                "LSHandlerRank": "Owner",
                "LSItemContentTypes": [identifier],
            }
            for identifier, (description, *_) in _FILE_TYPES.items()
        ],
        "UTExportedTypeDeclarations": [
            {
                "UTTypeIdentifier": identifier,
                "UTTypeDescription": description,
                "UTTypeConformsTo": [parent],
                "UTTypeIconFile": icons.ICNS.name,
                "UTTypeTagSpecification": {
                    "public.filename-extension": suffixes,
                    "public.mime-type": [media_type],
                },
            }
            for identifier, (description, parent, suffixes, media_type) in _FILE_TYPES.items()
        ],
    }
    return {
        "name": "Rentz.app",
        "bundle_identifier": APP_ID,
        "version": VERSION,
        "icon": str(icons.ICNS),
        "info_plist": info,
    }


def wrap(bundle: Path, *, quick: bool) -> list[Path]:
    credentials = notary_options()
    run("codesign", "--verify", "--deep", "--strict", bundle)
    root = WORK / "dmg"
    shutil.rmtree(root, ignore_errors=True)
    run("ditto", bundle, root / bundle.name)
    shutil.copy(WORK / NOTICES, root)
    (root / "Applications").symlink_to("/Applications")
    target = DIST / f"Rentz-{VERSION}-macos-{platform.machine()}.dmg"
    options = ["-ov", "-volname", "Rentz", "-fs", "HFS+", "-format", "UDZO" if quick else "ULMO"]
    run("hdiutil", "create", *options, "-srcfolder", root, target)
    if identity := _identity():
        run("codesign", "--timestamp", "--sign", identity, target)
    if credentials:
        run("xcrun", "notarytool", "submit", target, "--wait", *credentials)
        run("xcrun", "stapler", "staple", target)  # This fails if Apple has refused it.
    else:
        print("There are no credentials for Apple's notary, so macOS will warn about this app.")
    return [target]


def notary_options() -> list[str]:
    """Return no options if no credentials are set. If only some are set, stop the build."""
    if not any(map(os.environ.get, _NOTARY.values())):
        return []
    needed = ("APPLE_IDENTITY", *_NOTARY.values())
    if missing := [name for name in needed if not os.environ.get(name)]:
        sys.exit(f"To notarise, set {' and '.join(missing)} too.")
    return [word for option, name in _NOTARY.items() for word in (option, os.environ[name])]


def _identity() -> str | None:
    return os.environ.get("APPLE_IDENTITY") or None
