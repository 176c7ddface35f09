from rentz_desktop.remote import limits


def test_an_allowance_runs_out_fills_again_and_is_each_senders_own():
    now = 0.0
    rates = limits.RateLimiter(lambda: now)

    def allowed(sender):
        return sum(rates.allows(sender) for _ in range(2 * limits.REQUEST_BURST))

    assert [allowed("a"), allowed("a"), allowed("b")] == [limits.REQUEST_BURST, 0, 600]
    now += 1
    assert allowed("a") == limits.REQUESTS_PER_SECOND
    now += 3600
    assert allowed("a") == limits.REQUEST_BURST
