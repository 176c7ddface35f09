"""Finished score pads with given totals, for tests of the championship."""

from dataclasses import replace
from datetime import UTC, datetime
from pathlib import Path

from rentz_desktop.storage.summaries import facts_of, summary_of
from tests.pads import pad


def evening_pad(totals, started="2026-03-06T18:00:00Z", **rules):
    """`totals` leads from each name to its total, all of which is scored in the first round."""
    scores = [list(totals.values()), *[[0] * len(totals)] * (len(totals) - 1)]
    rounds = ({"contract": "king", "points": points} for points in scores)
    played = pad(*rounds, players=list(totals), picks=1, **rules)
    return replace(played, setup=replace(played.setup, started=started))


def summary(match):
    path = Path(f"{match.setup.started} {match.setup.last_played} {match.sheet.totals}")
    return summary_of(path, facts_of(match), datetime.now(UTC))


def sheet(totals, started="2026-03-06T18:00:00Z", **rules):
    return summary(evening_pad(totals, started, **rules))
