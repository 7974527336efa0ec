"""Finding a port, and the addresses at which a server can be reached."""

import errno
import ipaddress
import re
import socket
import sys
from contextlib import suppress

import ifaddr

from deadhand.core.errors import InputError
from deadhand.core.message import say
from deadhand.core.usertext import excerpt

_BACKLOG = 2_048
_VIRTUAL = re.compile(
    r"^(br-|bridge|docker|tap|tun|utun|vbox|veth|virbr|vmnet|wg|zt)"  # Interfaces on Linux and macOS.
    r"|virtual|vmware|vpn|tunnel|wintun|tailscale|hamachi|loopback|bluetooth",  # Devices on Windows.
    re.IGNORECASE,
)


def listen(host: str, ports: list[int]) -> socket.socket:
    """A socket on the first of `ports` that can be had. Port 0 is any."""
    for port in ports:
        try:
            family = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)[0][0] if ":" in host else socket.AF_INET
            listener = socket.create_server((host, port), family=family, backlog=_BACKLOG)
        except (OSError, TypeError) as error:
            # Windows reserves ranges of ports, for Hyper-V among others. Python gives its error 10013 as EACCES.
            number = getattr(error, "errno", None)
            if number != errno.EADDRINUSE and (number != errno.EACCES or port == ports[-1]):
                why = excerpt(str(getattr(error, "strerror", None) or error).partition(" (while")[0], 200)
                raise InputError(say("server.cannot-listen", host=excerpt(host), port=port, why=why)) from None
        else:
            listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            if sys.platform == "linux":  # Else a peer that never reads would keep a closed connection for ever.
                listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, 60_000)
            return listener
    raise InputError(say("server.port-busy", port=ports[0]))


def is_loopback(listener: socket.socket) -> bool:
    return ipaddress.ip_address(listener.getsockname()[0]).is_loopback


def url_of(listener: socket.socket, wildcard: str = "127.0.0.1") -> str:
    """A listener's address. One on all interfaces is given as `wildcard`."""
    host, port = listener.getsockname()[:2]
    if ipaddress.ip_address(host).is_unspecified:
        host = wildcard
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def lan_address() -> str | None:
    """This computer's likeliest address on a home or school network. Tunnels and containers' bridges come last."""
    found = [
        (is_virtual, not address.is_private, not each.ip.startswith("192.168."), each.ip)
        for adapter in ifaddr.get_adapters()
        for is_virtual in [bool(_VIRTUAL.search(adapter.nice_name))]  # On Windows, `name` is a GUID.
        for each in adapter.ips
        if isinstance(each.ip, str)
        and not ((address := ipaddress.ip_address(each.ip)).is_loopback or address.is_link_local)
    ]
    return min(found)[-1] if found else None


def allow_open_files(count: int) -> None:
    """Systems often start a process with room for 256 or 1,024 sockets, and let it ask for more."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = count if hard == resource.RLIM_INFINITY else min(count, hard)
        if 0 <= soft < wanted:
            with suppress(OSError, ValueError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
