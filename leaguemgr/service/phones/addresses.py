"""This computer's own addresses, found by listing its interfaces."""

from ipaddress import IPv4Address
from typing import NamedTuple

import ifaddr

from leaguemgr.model.errors import LeagueError
from leaguemgr.model.wording import listing, quoted

LOOPBACK = "127.0.0.1"

ADVICE = (
    "The phone must be on the same Wi-Fi or hotspot as this computer. If that network has no "
    "internet, tell the phone to stay on it, or turn off its mobile data and any VPN.",
    "If this computer has several addresses, choose the one for that Wi-Fi or hotspot.",
    "This computer's firewall must let leaguemgr accept connections on that network.",
    "Guest Wi-Fi often keeps devices apart. Use a phone's hotspot instead.",
    "The link begins with http, and not https. If the phone warns about that, choose to go on.",
    "Keep this computer awake. An old poster stops working when the address or the key changes.",
)


class Address(NamedTuple):
    ip: str
    interface: str

    @property
    def is_loopback(self) -> bool:
        return IPv4Address(self.ip).is_loopback

    @property
    def is_local_network(self) -> bool:
        """One that a router or hotspot would hand out."""
        ip = IPv4Address(self.ip)
        return ip.is_private and not (ip.is_loopback or ip.is_link_local)

    def in_words(self) -> str:
        if self.is_loopback:
            return f"{self.ip} (this computer only)"
        public = ", open to the internet" if IPv4Address(self.ip).is_global else ""
        return f"{self.ip} ({self.interface}{public})"


def own_addresses() -> list[Address]:
    """A local network's come first, and then this computer's own, ahead of any public one."""
    found = [
        Address(each.ip, adapter.nice_name)
        for adapter in ifaddr.get_adapters()
        for each in adapter.ips
        if isinstance(each.ip, str)  # IPv4
    ]
    return sorted(found, key=lambda each: (not each.is_local_network, not each.is_loopback))


def check_own(ip: str) -> None:
    addresses = own_addresses()
    if ip not in (each.ip for each in addresses):
        choices = listing([each.in_words() for each in addresses], last="or")
        raise LeagueError(f"{quoted(ip)} isn't one of this computer's addresses. Choose {choices}.")
