"""Finds the address by which other devices on the network can reach this machine."""

from ipaddress import ip_address

import ifaddr

# Interfaces of containers, virtual machines and VPNs, which a phone is unlikely to be on.
_VIRTUAL = ("br-", "bridge", "docker", "podman", "tailscale", "tun", "utun", "vbox", "virbr", "wg")


def own_address() -> str:
    """Returns the likeliest IPv4 address, or the loopback's on a machine with no network."""
    found = [
        (adapter.name.startswith(_VIRTUAL), not ip_address(held.ip).is_private, held.ip)
        for adapter in ifaddr.get_adapters()
        for held in adapter.ips
        if isinstance(held.ip, str) and not held.ip.startswith(("127.", "169.254."))
    ]
    return min(found, key=lambda one: one[:2])[2] if found else "127.0.0.1"
