"""Where the server listens, and the names by which it may be reached."""

import errno
import re
import socket
import sys
from collections.abc import Sequence
from contextlib import closing
from ipaddress import ip_address, ip_network
from typing import NamedTuple
from urllib.parse import urlsplit

from trainer.base.errors import TrainerError, quoted, require

LOOPBACK, EVERY_INTERFACE = "127.0.0.1", "0.0.0.0"
LOCAL_NAMES = {"localhost", LOOPBACK, "::1"}
_VIRTUAL = re.compile(
    "docker|podman|lx[cd]|br-|bridge|veth|virbr|vmnet|vbox|virtual|vmware|hyper-v|"
    "tun|tap|ppp|vpn|tailscale|zerotier|wireguard|^zt|^wg"
)
_CARRIER_GRADE = ip_network("100.64.0.0/10")  # which Tailscale uses, under any adapter's name


class Site(NamedTuple):
    ip: str
    port: int
    host: str = ""
    """The name that was given for `ip`, if any."""
    public_url: str = ""
    proxies: tuple[str, ...] = ()
    """The addresses of proxies on other machines."""

    def is_proxy(self, peer: str) -> bool:
        return bool(self.public_url and peer) and (peer in self.proxies or ip_address(peer).is_loopback)

    @property
    def is_private(self) -> bool:
        """Whether only this machine can reach it."""
        return ip_address(self.ip).is_loopback and not self.public_url

    @property
    def local_ip(self) -> str:
        return self.ip if not ip_address(self.ip).is_unspecified else "::1" if ":" in self.ip else LOOPBACK

    @property
    def local_address(self) -> str:
        return self._url(self.local_ip)

    @property
    def address(self) -> str:
        """The one to give to trainees."""
        return self.public_url or self._url([*self._outward_hosts(), self.local_ip][0])

    @property
    def other_addresses(self) -> list[str]:
        return [] if self.public_url else [self._url(host) for host in self._outward_hosts()[1:]]

    def is_called(self, hostname: str) -> bool:
        """The interfaces are listed afresh, since a laptop's address changes with its Wi-Fi."""
        if hostname in LOCAL_NAMES or hostname in (self.ip, self.host, urlsplit(self.public_url).hostname):
            return bool(hostname)
        if ip_address(self.ip).is_loopback:
            return False
        machine = socket.gethostname().lower()
        return hostname in (machine, f"{machine.partition('.')[0]}.local", *self._outward_hosts())

    def _outward_hosts(self) -> list[str]:
        return network_addresses() if ip_address(self.ip).is_unspecified else [self.host or self.ip]

    def _url(self, host: str) -> str:
        return f"http://[{host}]:{self.port}" if ":" in host else f"http://{host}:{self.port}"


def network_addresses() -> list[str]:
    """This machine's IPv4 addresses, with the one that a phone is likeliest to reach first."""
    import ifaddr  # the phone app has none

    found = []
    for adapter in ifaddr.get_adapters():
        virtual = bool(_VIRTUAL.search(adapter.nice_name.lower()))
        for each in adapter.ips:
            if isinstance(each.ip, str) and not (ip_address(each.ip).is_loopback or ip_address(each.ip).is_link_local):
                is_overlay, is_gateway = virtual or ip_address(each.ip) in _CARRIER_GRADE, each.ip.endswith(".1")
                found.append((is_overlay, is_gateway, not each.ip.startswith("192.168."), each.ip))
    return [address for *_, address in sorted(found)]


def site_for(host: str | None, lan: bool, port: int, public_url: str | None, proxies: Sequence[str] = ()) -> Site:
    """Makes sure that the address can be had, and finds a free port if `port` is 0."""
    public = _origin(public_url) if public_url else ""
    require(public or not proxies, "--proxy goes with --public-url.")
    require(not lan or public or network_addresses(), "This machine is on no network. Join the class's Wi-Fi first.")
    name = host or (EVERY_INTERFACE if lan else LOOPBACK)
    try:
        family, _, _, _, address = min(socket.getaddrinfo(name, port, type=socket.SOCK_STREAM))
    except (OSError, UnicodeError):
        raise TrainerError(f"--host: there is no address called {quoted(name)}.") from None
    with closing(socket.socket(family)) as probe:
        if sys.platform != "win32":  # there, this would take a port from the program that has it
            probe.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        try:
            probe.bind(address)
        except OSError as error:
            if error.errno == errno.EADDRINUSE:
                raise TrainerError(
                    f"Port {port} is in use, perhaps by another trainer. Choose one with --port."
                ) from None
            raise TrainerError(f"This machine cannot listen on {name}, port {port}: {error.strerror}.") from None
        ip, port = probe.getsockname()[:2]
    return Site(ip, port, (host or "").lower(), public, tuple(map(_proxy, proxies)))


def _proxy(typed: str) -> str:
    try:
        return str(ip_address(typed.strip()))
    except ValueError:
        raise TrainerError(f"--proxy takes an IP address such as 10.0.0.5, not {quoted(typed)}.") from None


def _origin(url: str) -> str:
    """As a browser would write it."""
    wrong = TrainerError(f"--public-url takes an address such as https://dealers.example.com, not {quoted(url)}.")
    try:
        parts = urlsplit(url.strip().lower())
        usual_port = {"http": 80, "https": 443}[parts.scheme]
        netloc = parts.netloc.removesuffix(f":{usual_port}") if parts.port else parts.netloc
    except (ValueError, KeyError):
        raise wrong from None
    if not parts.hostname or parts.username or parts.path.strip("/") or parts.query or parts.fragment:
        raise wrong
    plain_name = "--public-url takes a name of a to z, digits, dots and hyphens. Write an international one as xn--..."
    require(re.fullmatch(r"[a-z0-9.-]+|[0-9a-f:]+", parts.hostname), plain_name)
    return f"{parts.scheme}://{netloc}"
