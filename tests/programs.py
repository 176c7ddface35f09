"""Running `rentz` as another process, with folders of its own."""

import json
import os
import subprocess
import sys

from rentz_desktop.storage.files import write_json
from rentz_desktop.storage.matches import read_match

PATIENCE_SECONDS = 60


class Programs:
    """Starts programs that share one data folder, and ends those that are left."""

    def __init__(self, folder):
        self.folder, self.data, self._started = folder, folder / "rentz-desktop", []
        self.environment = {"XDG_DATA_HOME": str(folder), "RENTZ_AUDIO": "null"}
        write_json(self.data / "settings.json", {"version": 1, "speed": "fast"})

    def start(self, *arguments, display=True, script=None):
        """A `script` runs before the command does."""
        hidden = () if display else ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
        inherited = {key: value for key, value in os.environ.items() if key not in hidden}
        program = f"{script or ''}\nimport rentz_desktop.__main__"
        process = subprocess.Popen(
            [sys.executable, "-c", program, *map(str, arguments)],
            env=inherited | self.environment,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            encoding="utf-8",
        )
        self._started.append(process)
        return process

    def host(self, file, **options):
        """Start `rentz host`, and return it with the address that it prints."""
        process = self.start("host", file, "--listen", "127.0.0.1", "--port", 0, **options)
        return process, process.stdout.readline().strip()

    def write(self, name, data):
        (path := self.folder / name).write_text(json.dumps(data))
        return path

    def stored(self):
        """The actions of the first deal of each stored match."""
        paths = self.data.glob("matches/**/*.rentz")
        return sorted(read_match(path).deals[0].notation[1] for path in paths)

    def close(self):
        for process in self._started:
            if process.returncode is None:
                process.kill()
                process.communicate()


def outcome(process, signal=None):
    """The exit status, output and errors of a process, after any signal."""
    if signal:
        process.send_signal(signal)
    output, errors = process.communicate(timeout=PATIENCE_SECONDS)
    assert "Traceback" not in errors, errors
    return process.returncode, output, errors
