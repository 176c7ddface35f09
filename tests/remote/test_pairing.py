import pytest

from rentz_desktop.remote.pairing import Pairing, PairingFile, ShortCode, TooManyGuesses

PAIRING = Pairing(address="127.0.0.1", phones={2: "a" * 32}, former={0: "b" * 32})


def test_each_match_keeps_its_own_phones_until_they_are_forgotten(tmp_path):
    file = PairingFile(tmp_path)
    file.save("one", PAIRING)
    file.save("other", Pairing())
    assert (file.load("one"), file.load("third"), file.load(None)) == (PAIRING, None, None)
    file.save("one", None)
    assert file.load("one") is None and file.load("other")


@pytest.mark.parametrize("content", ["", "[]", '{"one": 3}', '{"one": {"phones": {"x": 1}}}'])
def test_a_spoiled_file_only_means_scanning_again(tmp_path, content):
    file = PairingFile(tmp_path)
    file.path.write_text(content)
    assert file.load("one") is None
    file.save("one", PAIRING)
    assert file.load("one") == PAIRING


@pytest.mark.parametrize("key", ["", "1234", "ș" * 22, "a b" * 11, None])
def test_a_key_that_is_empty_or_could_be_guessed_is_not_used(tmp_path, key):
    file = PairingFile(tmp_path)
    file.save("ours", Pairing(key))
    assert file.load("ours") is None


def test_a_damaged_file_is_copied_before_it_is_replaced(tmp_path):
    file = PairingFile(tmp_path)
    file.path.write_text("{")
    file.save("ours", Pairing())
    assert [old.read_text() for old in tmp_path.glob("*.old")] == ["{"]


def test_wrong_codes_slow_the_next_try_and_the_right_one_then_works():
    now = 0
    code = ShortCode(lambda: now)
    assert not any(code.accepts("x") for _ in range(5))
    now = 9
    with pytest.raises(TooManyGuesses):
        code.accepts(code.digits)
    now = 10
    assert all(code.accepts(f" {code.spaced.replace(' ', gap)}") for gap in ("", "-", " – "))
    assert not code.accepts("x")
    with pytest.raises(TooManyGuesses):
        code.accepts("x")
