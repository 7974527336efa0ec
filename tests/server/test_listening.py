"""Ports, addresses and accepting. Stand-ins play the part of Windows."""

import asyncio
import errno
import socket
from asyncio.proactor_events import BaseProactorEventLoop
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from unittest.mock import Mock

import pytest
from ifaddr import IP, Adapter

from deadhand.core.errors import InputError
from deadhand.server.accepting import persevering
from deadhand.server.listening import lan_address, listen


def test_the_address_on_the_home_network_is_preferred(monkeypatch):
    found = {"lo": "127.0.0.1", "docker0": "172.17.0.1", "tun0": "10.8.0.2", "eth0": "169.254.1.1", "wlan0": "10.0.0.7"}
    adapters = [Adapter(name, name, [IP(ip, 24, name)]) for name, ip in found.items()]
    monkeypatch.setattr("ifaddr.get_adapters", lambda: adapters)
    assert lan_address() == "10.0.0.7"


@pytest.mark.parametrize(
    "device",
    [
        "Hyper-V Virtual Ethernet Adapter",
        "VirtualBox Host-Only Ethernet Adapter",
        "VMware Virtual Ethernet Adapter for VMnet8",
        "Microsoft Wi-Fi Direct Virtual Adapter #2",
        "TAP-Windows Adapter V9",
        "WireGuard Tunnel",
    ],
)
def test_on_windows_a_virtual_adapter_is_known_by_its_device_and_comes_last(monkeypatch, device):
    adapters = [
        Adapter("{00000000-0000-0000-0000-000000000001}", device, [IP("192.168.56.1", 24, "以太网 2")]),
        Adapter("{00000000-0000-0000-0000-000000000002}", "Intel(R) Wi-Fi 6 AX201", [IP("10.0.0.7", 24, "WLAN")]),
    ]
    monkeypatch.setattr("ifaddr.get_adapters", lambda: adapters)
    assert lan_address() == "10.0.0.7"
    adapters.pop()
    assert lan_address() == "192.168.56.1"


def test_a_reserved_port_is_passed_over_or_named_with_the_system_s_reason(monkeypatch):
    class Reserving(socket.socket):
        def bind(self, address):
            if address[1]:
                raise OSError(errno.EACCES, "Forbidden by its access permissions")
            super().bind(address)

    monkeypatch.setattr("socket.socket", Reserving)
    with listen("127.0.0.1", [8642, 8643, 0]) as listener:
        assert listener.getsockname()[1]
    with pytest.raises(InputError, match=r"port 8642: Forbidden by its access permissions$"):
        listen("127.0.0.1", [8642])


def windows_error(number):
    error = OSError(errno.EINVAL, "from Windows")
    error.winerror = number
    return error


def accept_after(error, wrap):
    """Python's own proactor loop, where accepting fails once. Gives the clients served, and whether it listens on."""
    served, outcomes = [], [error, (Mock(), "client")]

    def accept(_):
        future = loop.create_future()
        if outcomes:
            (future.set_exception if outcomes[0] is error else future.set_result)(outcomes.pop(0))
        return future

    async def serve():
        async with await loop.create_server(asyncio.Protocol, sock=listener):
            for _ in range(20):
                await asyncio.sleep(0)
            return served, listener.fileno() != -1

    proactor = wrap(Mock(accept=accept, select=lambda timeout: []))
    with listen("127.0.0.1", [0]) as listener, closing(BaseProactorEventLoop(proactor)) as loop:
        loop._make_socket_transport = lambda *_, extra, server: served.append(extra["peername"])
        return loop.run_until_complete(serve())


@pytest.mark.parametrize(
    ("error", "expected"),
    [
        (windows_error(64), (["client"], True)),
        (ConnectionResetError(), (["client"], True)),
        (windows_error(10038), ([], False)),
    ],
    ids=["name deleted", "reset", "not a socket"],
)
def test_a_client_that_resets_while_it_is_accepted_does_not_close_the_listener(error, expected):
    with ThreadPoolExecutor(1) as thread:  # On the main thread, the loop would take over the signals.
        assert thread.submit(accept_after, error, persevering).result() == expected
