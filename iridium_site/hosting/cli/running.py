"""Loading Django for a command, and turning a host's mistakes into one plain line."""

import os
import re
import socket
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress

import django
import psutil
from django.conf import settings
from django.core.exceptions import ImproperlyConfigured, ValidationError
from django.db import Error, connection

from iridium_site.hosting import database_damage
from iridium_site.hosting.backup.format import BackupError
from iridium_site.hosting.data_folder import make_data_folder

LOOPBACK = ("127.0.0.1", "::1", "localhost")
EVERYWHERE = ("0.0.0.0", "::")
# Adapters of containers, virtual machines and VPNs, which a phone in the same room can't reach.
VIRTUAL = re.compile(r"^(docker|br-|bridge|veth|virbr|u?tun|wg|tailscale)|vbox|virtualbox|vmnet|vmware", re.I)


def http_url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def is_virtual(adapter: str, address: str) -> bool:
    # Windows may call VirtualBox's just "Ethernet 2". But a router has a home network's first address,
    # so a computer that has one has most likely made that network itself.
    return bool(VIRTUAL.search(adapter)) or address.endswith(".1")


def network_addresses() -> list[str]:
    """This machine's addresses on its networks, with the likeliest home network first."""
    running = {name for name, stats in psutil.net_if_stats().items() if stats.isup}
    found = [
        (is_virtual(name, nic.address), not nic.address.startswith("192.168."), nic.address)
        for name, nics in psutil.net_if_addrs().items()
        for nic in nics
        if name in running
        and nic.family == socket.AF_INET
        and not nic.address.startswith(("127.", "169.254."))
    ]
    return [address for *_, address in sorted(found)]


def open_to_network(host: str, port: int) -> None:
    """Settings for a site that other devices reach directly. Workers inherit them from the environment."""
    if host in LOOPBACK or os.environ.get("IRIDIUM_URL"):
        return
    # Phones may know this machine by a name, such as laptop.local, that it can't discover.
    os.environ.setdefault("IRIDIUM_ALLOWED_HOSTS", "*")
    # Set but empty, it means that this machine's addresses are no use to others, as in a container.
    if "IRIDIUM_URL" in os.environ:
        return
    if addresses := network_addresses() if host in EVERYWHERE else [host]:
        # So that a GM who browses through localhost still makes invites that work on a phone.
        os.environ["IRIDIUM_URL"] = http_url(addresses[0], port)


def remember_address(address: str) -> None:
    # A mere convenience, which a full or read-only disk must not turn into a failed start.
    with suppress(OSError):
        make_data_folder(settings.DATA_DIR)
        (settings.DATA_DIR / "address").write_text(address)


def last_address() -> str:
    """Where links should lead, for a command that was not told the server's --host and --port."""
    saved = settings.DATA_DIR / "address"
    return settings.PUBLIC_URL or (saved.read_text() if saved.exists() else "http://127.0.0.1:8000")


def close_database() -> None:
    connection.close()
    if connection.vendor == "postgresql":
        connection.close_pool()  # type: ignore[attr-defined]


@contextmanager
def site_loaded(host: str | None, port: int | None) -> Iterator[None]:
    if host and port:
        open_to_network(host, port)
    try:
        django.setup()
        try:
            yield
        finally:
            close_database()
    except (ImproperlyConfigured, BackupError) as error:
        sys.exit(str(error))
    except ValidationError as error:
        sys.exit(" ".join(error.messages))
    except Error as error:
        if database_damage.is_damage(error):
            sys.exit(f"{connection.settings_dict['NAME']}: {database_damage.ADVICE}")
        sys.exit(f"The database {connection.settings_dict['NAME']} can't be used: {error}")


def confirm(question: str, already: bool) -> None:
    if already:
        return
    print(f"{question} This can't be undone. Type yes to go on: ", end="", flush=True)
    if sys.stdin.readline().strip().lower() != "yes":
        sys.exit("\nNothing was changed.")
