"""The guard that keeps the tests on this computer."""

import pytest


def only_loopback(look_up):
    """Wrap `socket.getaddrinfo`, which httpx calls before each connection, even to a number."""

    def guarded(host, *arguments, **keywords):
        if host not in ("127.0.0.1", "localhost", "::1", None):
            pytest.fail(f"A test tried to reach {host}. Use the `site` fixture.")
        return look_up(host, *arguments, **keywords)

    return guarded
