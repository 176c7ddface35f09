#!/usr/bin/env bash
# Build the Windows installer on Debian 12 under Wine, install it there and run its self-test.
#
#     packaging/wine.sh [--quick]
#
# It needs a display, micromamba, and: wine wine64 nsis gcc-mingw-w64-x86-64-win32
# It downloads its tools once, into $RENTZ_WINE or build/wine. Delete that folder to update them.
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)
work=${RENTZ_WINE:-$root/build/wine}
quick=False
[[ ${1-} == --quick ]] && quick=True
export WINEPREFIX=$work/prefix WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml=;winemenubuilder.exe='
mkdir -p "$work" "$root/dist"
cd "$work"
pip=("$work/venv/bin/pip" -q --disable-pip-version-check)
site=$work/python/Lib/site-packages

if [[ ! -e ready ]]; then
    python3 -m venv venv
    "${pip[@]}" install -c "$root/constraints.txt" Cython setuptools
    # PyInstaller hangs under Wine 8 with Python 3.12.
    micromamba create -qy -p "$work/python" --platform win-64 -c conda-forge python=3.11
    rm -rf python/lib # Wine ignores case, and would confuse this folder with Lib.
    "${pip[@]}" install --no-compile --target "$site" --upgrade -c "$root/constraints.txt" \
        --platform win_amd64 --python-version 3.11 --only-binary=:all: \
        PySide6-Essentials aiohttp miniaudio segno wakepy wcwidth \
        Pillow PyInstaller macholib pefile pywin32-ctypes
    timeout 300 wineboot --init

    # Qt needs Windows' icuuc.dll, which Wine lacks. This one forwards to ICU's own.
    micromamba create -qy -p "$work/icu" --platform win-64 -c conda-forge icu=78
    system=$WINEPREFIX/drive_c/windows/system32
    cp icu/Library/bin/icu{uc,dt}78.dll "$system"
    x86_64-w64-mingw32-objdump -p "$site/PySide6/Qt6Core.dll" |
        awk 'BEGIN { print "EXPORTS" } tolower($3) ~ /^ucnv_/ { print $3 "=icuuc78." $3 "_78" }' >icu.def
    x86_64-w64-mingw32-gcc -shared icu.def -o "$system/icuuc.dll"
    touch ready
fi

rm -rf source "$site"/rentz_desktop*
mkdir -p source/dist
cp -r "$root"/{assets,packaging,rentz_desktop,pyproject.toml,setup.py,MANIFEST.in,README.md,LICENSE} source
find source \( -name '*.so' -o -name '*.pyd' \) -delete
cd source

# CC=false keeps a Linux kernel out of the wheel. Cython still leaves its C files in build/, and
# the loop below compiles them for Windows.
CC=false "${pip[@]}" install --no-compile --no-deps --target "$site" .
record=("$site"/rentz_desktop-*.dist-info/RECORD)
read -ra flags < <("$work/venv/bin/python" -B -c 'from setup import FLAGS; print(*FLAGS)')
for c in build/rentz_desktop/ai/kernel/*.c; do
    module=rentz_desktop/ai/kernel/$(basename "$c" .c).pyd
    x86_64-w64-mingw32-gcc -shared -s "${flags[@]}" -DMS_WIN64= -I"$work/python/include" \
        "$c" "$work/python/python311.dll" -o "$site/$module"
    echo "$module,," >>"${record[0]}"
done

export WINEPATH=Z:$work/python/Library/bin
timeout 1200 wine "$work/python/python.exe" packaging/package.py --freeze-only 2>&1 </dev/null | cat
unset WINEPATH

# This step runs outside Wine, because Wine cannot wait for a Linux program such as makensis.
PYTHONPATH=packaging python3 -c "
import project, windows
[installer] = windows.wrap(project.WORK / 'frozen' / 'rentz', quick=$quick)
project.check_size(installer, quick=$quick)"

installer=$(echo "$PWD"/dist/*.exe)
timeout 300 wine "$installer" /S
installed=("$WINEPREFIX"/drive_c/users/*/AppData/Local/Programs/Rentz/Rentz.exe)
timeout 600 wine "${installed[0]}" --self-test 2>&1 </dev/null | cat
cp "$installer" "$root/dist"
