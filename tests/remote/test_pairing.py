import pytest

from rentz_desktop.remote.pairing import Pairing, PairingFile

PAIRING = Pairing(address="127.0.0.1", phones={2: "a" * 32})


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
