"""A throwaway nginx on the loopback. It runs the documented configuration, as any user."""

import shutil
import socket
import subprocess
import tempfile
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

import trustme
from load.connection import Address
from postgres import free_port

EXAMPLE = Path(__file__).resolve().parents[1] / "docs" / "examples" / "nginx.conf"
MISSING = "nginx is not installed: it is neither on PATH nor in /usr/sbin"
# What a distribution's own nginx.conf would supply. One process, so it never changes its user.
_AROUND = """
    daemon off;
    master_process off;
    pid nginx.pid;
    events { worker_connections 8192; }
    http {
        access_log off;
        client_body_temp_path body;
        proxy_temp_path proxy;
        fastcgi_temp_path fastcgi;
        uwsgi_temp_path uwsgi;
        scgi_temp_path scgi;
        include wordgames.conf;
    }
"""


def program() -> str | None:
    return shutil.which("nginx") or shutil.which("nginx", path="/usr/sbin")


@dataclass(frozen=True)
class Proxy:
    folder: Path
    address: Address  # of the site, over https
    plain: Address  # which only redirects

    def access_log(self) -> list[str]:
        return (self.folder / "wordgames.log").read_text().splitlines()


@contextmanager
def running(instance_ports: Sequence[int]) -> Iterator[Proxy]:
    """Runs nginx in front of the two instances on these ports, which needn't have started."""
    found = program()
    if not found:
        raise RuntimeError(MISSING)
    with tempfile.TemporaryDirectory(prefix="wordgames-nginx-") as name:
        folder, secure, plain = Path(name), free_port(), free_port()
        _certify(folder)
        (folder / "nginx.conf").write_text(_AROUND)
        (folder / "wordgames.conf").write_text(_example(folder, instance_ports, secure, plain))
        command = [found, "-p", name, "-c", "nginx.conf", "-e", "start.log"]
        with subprocess.Popen(command) as process:
            try:
                _wait_for(secure, process)
                site = Address(f"https://127.0.0.1:{secure}", str(folder / "authority.pem"))
                yield Proxy(folder, site, Address(f"http://127.0.0.1:{plain}"))
            finally:
                process.terminate()


def _example(folder: Path, instance_ports: Sequence[int], secure: int, plain: int) -> str:
    """Only addresses and paths change. A machine may lack IPv6, so those get spare IPv4 ports."""
    first, second = instance_ports
    text = EXAMPLE.read_text()
    for theirs, ours in {
        "10.0.0.11:4721": f"127.0.0.1:{first}",
        "10.0.0.12:4721": f"127.0.0.1:{second}",
        "listen 80": f"listen 127.0.0.1:{plain}",
        "listen 443": f"listen 127.0.0.1:{secure}",
        "listen [::]:80": f"listen 127.0.0.1:{free_port()}",
        "listen [::]:443": f"listen 127.0.0.1:{free_port()}",
        "/etc/letsencrypt/live/games.example.org": str(folder),
        "/var/log/nginx": str(folder),
        "https://games.example.org": f"https://127.0.0.1:{secure}",
        "games.example.org": "127.0.0.1",
    }.items():
        if theirs not in text:  # Then nginx might use an address that is not the loopback's.
            raise RuntimeError(f"{EXAMPLE.name} no longer has {theirs!r}")
        text = text.replace(theirs, ours)
    return text


def _certify(folder: Path) -> None:
    authority = trustme.CA()
    authority.cert_pem.write_to_path(folder / "authority.pem")
    certificate = authority.issue_cert("127.0.0.1")
    certificate.cert_chain_pems[0].write_to_path(folder / "fullchain.pem")
    certificate.private_key_pem.write_to_path(folder / "privkey.pem")


def _wait_for(port: int, process: subprocess.Popen[bytes]) -> None:
    while process.poll() is None:
        with suppress(ConnectionError), socket.create_connection(("127.0.0.1", port)):
            return
        time.sleep(0.02)
    raise RuntimeError("nginx did not start. It has said why on standard error.")
