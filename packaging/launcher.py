"""Where a bundle starts."""

import os
import sys

from rentz_desktop.cli import main

# A windowed program on Windows has neither, unless they are redirected.
for name in ("stdout", "stderr"):
    if getattr(sys, name) is None:
        setattr(sys, name, open(os.devnull, "w", encoding="utf-8"))  # noqa: PTH123, SIM115

# Wine 8 lacks a call with which Qt reads Windows' colours. This can go with Wine 8.
if sys.platform == "win32" and "WINECONFIGDIR" in os.environ:
    from PySide6.QtGui import QGuiApplication

    QGuiApplication.setDesktopSettingsAware(False)

sys.exit(main())
