"""The date. Call it as `clock.today()`, so that a test can replace it in this one place."""

from datetime import date


def today() -> date:
    """The date where the user is."""
    return date.today()
