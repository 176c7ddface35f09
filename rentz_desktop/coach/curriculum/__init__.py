"""The lessons, in order. At a table of four, each suit runs 7, 8, 9, 10, J, Q, K, A."""

from . import basics, calls, contracts, rentz

LESSONS = (
    basics.FIRST_ROUND,
    basics.FOLLOWING,
    contracts.KING,
    contracts.QUEENS,
    contracts.DIAMONDS,
    contracts.TRICKS,
    contracts.TOTALS_MINUS,
    contracts.TOTALS_PLUS,
    rentz.RENTZ,
    calls.PICKING,
    calls.REFUSAL,
    calls.NEVE,
)
