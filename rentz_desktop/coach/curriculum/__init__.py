"""The lessons, in order. At a table of three, each suit runs 9, 10, J, Q, K, A."""

from . import basics, calls, contracts

LESSONS = (
    basics.FIRST_ROUND,
    basics.FOLLOWING,
    contracts.KING,
    contracts.QUEENS,
    contracts.DIAMONDS,
    contracts.TRICKS,
    contracts.TOTALS_MINUS,
    contracts.TOTALS_PLUS,
    contracts.RENTZ,
    calls.PICKING,
    calls.REFUSAL,
    calls.NEVE,
)
