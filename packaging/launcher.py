"""The script that a bundle runs when it starts."""

import os
import sys

from rentz_desktop.cli import main

# On Windows, a program without a console has no stdout or stderr unless they are redirected.
for name in ("stdout", "stderr"):
    if getattr(sys, name) is None:
        setattr(sys, name, open(os.devnull, "w", encoding="utf-8"))  # noqa: PTH123, SIM115

# Wine 8 lacks a function that Qt calls to read the system's colours. Remove this once the
# installer is no longer tested under Wine 8.
if sys.platform == "win32" and "WINECONFIGDIR" in os.environ:
    from PySide6.QtGui import QGuiApplication

    QGuiApplication.setDesktopSettingsAware(False)

sys.exit(main())
