import random

from PySide6.QtNetwork import QNetworkInterface

from rentz_desktop.remote.pairing import USUAL_PORT, Pairing
from rentz_desktop.ui.phones import adapters
from rentz_desktop.ui.phones.adapters import Adapter, Place

TYPE = QNetworkInterface.InterfaceType
LIKELIEST_FIRST = [
    Adapter("Wi-Fi", "192.168.1.5", TYPE.Wifi),
    Adapter("enp3s0", "10.0.0.7", TYPE.Ethernet),
    Adapter("vEthernet (External)", "192.168.1.9", TYPE.Ethernet),
    Adapter("utun3", "100.101.1.2", TYPE.Virtual),
    Adapter("Ethernet 3", "192.168.56.1", TYPE.Ethernet),
    Adapter("vEthernet (Default Switch)", "192.168.80.1", TYPE.Ethernet),
    Adapter("docker0", "172.17.0.1", TYPE.Ethernet),
    Adapter("Ethernet 2", "169.254.3.4", TYPE.Ethernet),
]


def test_the_home_network_comes_before_virtual_machines_and_vpns():
    for seed in range(5):
        shuffled = random.Random(seed).sample(LIKELIEST_FIRST, len(LIKELIEST_FIRST))
        assert adapters.by_likelihood(shuffled) == LIKELIEST_FIRST


def test_a_host_tries_its_earlier_place_first_unless_it_is_told_another(monkeypatch):
    monkeypatch.delenv("RENTZ_LISTEN")
    monkeypatch.setattr(adapters, "find", lambda: LIKELIEST_FIRST[:1])
    earlier = Pairing(address="10.0.0.7", port=5000)
    assert adapters.places_to_try(Place(), Pairing()) == [
        ("192.168.1.5", USUAL_PORT),
        ("192.168.1.5", 0),
    ]
    assert adapters.places_to_try(Place(), earlier)[::2] == [
        ("10.0.0.7", 5000),
        ("192.168.1.5", 5000),
    ]
    assert adapters.places_to_try(Place("127.0.0.1", 81), earlier) == [("127.0.0.1", 81)]
    monkeypatch.setenv("RENTZ_LISTEN", "127.0.0.2:82")
    assert adapters.places_to_try(Place(), earlier) == [("127.0.0.2", 82)]
