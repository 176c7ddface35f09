import gc
import socket
import time
import warnings

from rentz_desktop.remote.server import Server


def test_a_phone_that_connects_just_as_the_port_closes_leaves_no_socket_open():
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        for _ in range(10):
            server = Server(("127.0.0.1", 0), {}, "key", None, lambda function: None)
            time.sleep(0.003)  # The race needs a server that is already waiting.
            socket.create_connection(("127.0.0.1", server.port)).close()
            server.stop()
        gc.collect()
    assert not caught
