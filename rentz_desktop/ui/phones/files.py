"""The fixed list of files that phones may fetch, and the page's own words in every language."""

import json
from functools import cache

from rentz_desktop.remote.file import File
from rentz_desktop.ui.runtime.assets import asset_path
from rentz_desktop.ui.text.translation import NAMES, speaking, tr

_PATTERNS = (
    *("web/*.js", "web/*.css", "web/*.mp4"),
    *("*.svg", "cards/**/*.svg", "emblems/*.svg", "icons/*.svg"),
)
_MEDIA_TYPES = {
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
    ".mp4": "video/mp4",
}


@cache
def page_files() -> dict[str, File]:
    """Each is served under its path in assets/."""
    root, words = asset_path(""), {}
    for language, name in NAMES.items():
        with speaking(language):
            words[language] = {"language": name, **_words()}
    return {
        "/": File("text/html; charset=utf-8", (root / "web" / "index.html").read_bytes()),
        "/words.json": File("application/json", json.dumps(words).encode()),
        **{
            f"/{path.relative_to(root).as_posix()}": File(
                _MEDIA_TYPES[path.suffix], path.read_bytes()
            )
            for pattern in _PATTERNS
            for path in root.glob(pattern)
        },
    }


def _words() -> dict[str, str]:
    """What the page says by itself. Every other sentence comes with the state."""
    return {
        "connecting": tr("Looking for the table…"),
        "offline": tr("No connection to the table. Trying again…"),
        "codeTitle": tr("Type the code from the screen"),
        "codeWrong": tr("That code was not accepted. Check it, or scan the picture instead."),
        "join": tr("Join"),
        "menu": tr("Menu"),
        "close": tr("Close"),
        "cancel": tr("Cancel"),
        "rules": tr("Rules"),
        "scores": tr("Scores"),
        "hint": tr("Hint"),
        "undo": tr("Undo"),
        "no": tr("No"),
        "itIsMe": tr("Yes, that is me"),
        "tapAgainToChoose": tr("Tap it again to choose it"),
        "notNow": tr("It is not your turn to play a card."),
        "lost": tr("That did not reach the table. Try again."),
        "refused": tr("That is not possible any more."),
        "closed": tr("The table has closed. This page comes back when it opens again."),
        "codeWait": tr("Too many wrong codes were tried. Wait ten seconds, and try again."),
        "awake": tr("Keep the screen on"),
        "place": tr("Place", "in the standings"),
        "lastMatch": tr("The last match"),
        "goOn": tr("Go on entering it"),
        "sign": tr("Minus"),
        "continue": tr("Continue"),
        "hand": tr("Your cards"),
        "tapAgain": tr("Tap it again to play"),
        "chooser": tr("Chooser"),
        "total": tr("Total"),
    }
