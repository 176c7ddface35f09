# package.py gives this file to PyInstaller. It makes a plain folder, because the LGPL requires that
# users can replace Qt's libraries, and because virus scanners distrust self-extractors and UPX.
import sys

sys.path.insert(0, SPECPATH)

import contents
import linux
import macos
import notices
import windows
from project import HERE, NOTICES, WORK

modules, data = contents.game_files()
found = Analysis(
    [str(HERE / "launcher.py")],
    # miniaudio imports _cffi_backend from C, where PyInstaller cannot see it.
    hiddenimports=[*modules, "_cffi_backend"],
    datas=data,
    excludes=contents.UNUSED_MODULES,
    hookspath=[str(contents.write_hooks(WORK / "hooks"))],
)
binaries = [entry for entry in found.binaries if not contents.is_unneeded(entry[0])]
if sys.platform == "linux":
    binaries = [entry for entry in binaries if linux.is_bundled(entry[1])]
contents.check_qt(name for name, _, _ in binaries)
notices.write(WORK / NOTICES, found.pure, binaries)

system = {"win32": windows, "darwin": macos}.get(sys.platform, linux)
program = EXE(
    PYZ(found.pure),
    found.scripts,
    exclude_binaries=True,
    upx=False,
    **system.program_options(),
)
folder = COLLECT(
    program,
    binaries,
    found.datas,
    [(NOTICES, str(WORK / NOTICES), "DATA")],
    name="rentz",
    upx=False,
)
if sys.platform == "darwin":
    # A SYMLINK entry points to another entry, so it has no file of its own to read.
    files = (source for _, source, kind in binaries if kind != "SYMLINK")
    BUNDLE(folder, **macos.bundle_options(macos.oldest_system(files)))
