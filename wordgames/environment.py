"""Reads settings from the environment, and names the one that is wrong."""

import os
import re
import secrets
import shlex
import sys
import tempfile
from difflib import get_close_matches
from email.errors import HeaderParseError
from email.headerregistry import Address
from email.utils import unquote as unquote_name
from importlib.util import find_spec
from pathlib import Path
from typing import Any
from urllib.parse import parse_qs, unquote, urlsplit
from zoneinfo import available_timezones

from django.core.exceptions import ImproperlyConfigured
from environ import Env
from platformdirs import user_data_path

from wordgames.network import own_address

DEFAULT_HOST = "127.0.0.1"
DEFAULT_PORT = 4721
# How `serve` tells its workers where they listen.
LISTEN_VARIABLE = "WORDGAMES_LISTEN"
THREADS = 4  # in each worker
LOCK_SECONDS = 10  # for which a request waits for a lock in the database
KEY_FILE = "secret-key"
EVERY_INTERFACE = ("0.0.0.0", "::")
_LIBPQ_NAMES = {
    "NAME": "dbname",
    "USER": "user",
    "PASSWORD": "password",
    "HOST": "host",
    "PORT": "port",
}
_MAIL_PORTS = {"smtp": 587, "smtp+tls": 587, "smtps": 465, "smtp+ssl": 465}


def home() -> Path:
    folder = Path(os.environ.get("WORDGAMES_HOME") or user_data_path("wordgames")).expanduser()
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise ImproperlyConfigured(
            f"WORDGAMES_HOME: can't use {folder} as a folder ({error.strerror})."
        ) from None
    if not os.access(folder, os.W_OK):
        raise ImproperlyConfigured(f"WORDGAMES_HOME: can't write to {folder}.")
    return folder.resolve()


def secret_key(folder: Path) -> str:
    if key := os.environ.get("SECRET_KEY"):
        return key
    path = folder / KEY_FILE
    if not path.exists():
        # A link appears whole or not at all, so two first starts agree on one key.
        with tempfile.NamedTemporaryFile("w", dir=folder) as draft:
            draft.write(secrets.token_urlsafe(48))
            draft.flush()
            try:
                os.link(draft.name, path)
            except FileExistsError:
                return secret_key(folder)
    return path.read_text().strip()


def listen_url() -> str:
    return os.environ.get(LISTEN_VARIABLE, f"http://{DEFAULT_HOST}:{DEFAULT_PORT}")


def site_url() -> str:
    url = os.environ.get("SITE_URL", "").strip().rstrip("/")
    if not url:
        parts = urlsplit(listen_url())
        everywhere = parts.hostname in EVERY_INTERFACE
        return f"http://{own_address()}:{parts.port}" if everywhere else parts.geturl()
    try:
        parts = urlsplit(url)
        bare = parts.hostname and parts.port != 0 and not (parts.path or parts.query)
        if parts.scheme in ("http", "https") and bare:
            return parts.geturl()
    except ValueError:
        pass
    raise ImproperlyConfigured(
        f"SITE_URL: {url!r} should look like https://games.example.org, with no path."
    )


def allowed_hosts(url: str) -> list[str]:
    if not os.environ.get("SITE_URL") and urlsplit(listen_url()).hostname in EVERY_INTERFACE:
        return ["*"]  # Phones on the same network come by an address that we can't know.
    host = urlsplit(url).hostname or ""
    return [f"[{host}]" if ":" in host else host, "localhost", "127.0.0.1", "[::1]"]


def whole_number(name: str, default: int) -> int:
    text = os.environ.get(name, "").strip() or str(default)
    if not (text.isascii() and text.isdigit() and len(text) <= 9):
        raise ImproperlyConfigured(f"{name}: {text!r} should be a whole number, 0 or more.")
    return int(text)


def time_zone() -> str:
    """Checks the name against the list, since a disk may ignore case, or hold other files."""
    name = os.environ.get("SITE_TIME_ZONE", "").strip()
    if not name:
        return ""
    known = available_timezones() - {"Factory", "localtime"}
    if name in known:
        return name
    guess = _zone_like(name[:100], known)
    raise ImproperlyConfigured(
        f"SITE_TIME_ZONE: {name[:100]!r} is not a time zone. "
        + (f"Did you mean {guess}?" if guess else "Give an IANA name, such as America/New_York.")
    )


def _zone_like(name: str, known: set[str]) -> str | None:
    typed = name.lower().replace(" ", "_")
    if re.search("[+-][0-9]", typed):  # Etc/GMT+5 looks close, but is five hours behind.
        return None
    cities = {zone.rpartition("/")[2].lower(): zone for zone in sorted(known, reverse=True)}
    spellings = cities | {zone.lower(): zone for zone in known}
    close = get_close_matches(typed, spellings, n=1, cutoff=0.85)
    return spellings[close[0]] if close else None


def guest_days() -> int:
    """A slip such as 1, meant as "on", must not delete everyone who took a weekend off."""
    days = whole_number("PRUNE_GUESTS_AFTER_DAYS", 0)
    if days and not 30 <= days <= 3650:
        raise ImproperlyConfigured(
            f"PRUNE_GUESTS_AFTER_DAYS: {days} should be from 30 to 3650, or 0 to keep all guests."
        )
    return days


def database(folder: Path) -> dict[str, Any]:
    url = os.environ.get("DATABASE_URL", "").strip()
    if not url:
        return _sqlite(str(folder / "wordgames.sqlite3"))
    if url.startswith("sqlite://"):
        return _sqlite(Env.db_url_config(url)["NAME"])
    if url.startswith(("postgres://", "postgresql://")):
        return _postgres(url)
    raise ImproperlyConfigured("DATABASE_URL should start with sqlite:// or postgresql://.")


def _sqlite(path: str) -> dict[str, Any]:
    if path == ":memory:":
        raise ImproperlyConfigured("DATABASE_URL should name a file: sqlite:////srv/games.sqlite3")
    care = os.environ.get("SQLITE_SYNCHRONOUS", "").strip().upper() or "NORMAL"
    if care not in ("FULL", "NORMAL"):
        raise ImproperlyConfigured(f"SQLITE_SYNCHRONOUS: {care!r} should be FULL or NORMAL.")
    return {
        "ENGINE": "django.db.backends.sqlite3",
        "NAME": path,
        "CONN_MAX_AGE": None,
        # Writers queue for the lock as they begin. With Django's defaults they fail half-way.
        "OPTIONS": {
            "transaction_mode": "IMMEDIATE",
            "timeout": LOCK_SECONDS if LISTEN_VARIABLE in os.environ else 60,
            "init_command": f"PRAGMA journal_mode=WAL; PRAGMA synchronous={care}",
        },
    }


def _postgres(url: str) -> dict[str, Any]:
    if not (find_spec("psycopg") and find_spec("psycopg_pool")):
        raise ImproperlyConfigured(
            "DATABASE_URL: PostgreSQL needs its driver, which is the postgres extra. Add it with: "
            f'{shlex.quote(sys.executable)} -m pip install "psycopg[binary,pool]"'
        )
    given = _libpq_parameters(url)
    config = {name: given.pop(key, "") for name, key in _LIBPQ_NAMES.items()}
    pool = {
        "min_size": 1,
        "max_size": THREADS + 1,  # The spare one is for housekeeping.
        # Our backend asks in short turns, and each turn that finds no connection tries for one.
        "timeout": 0.25,
        "reconnect_timeout": 0,
    }
    # Without these, a server that vanishes holds a request for a quarter of an hour.
    network = {
        "connect_timeout": 5,
        "keepalives_idle": 5,
        "keepalives_interval": 2,
        "tcp_user_timeout": 10_000,
    }
    options = {**network, **given, "pool": pool}
    return config | {"ENGINE": "wordgames.server.postgresql", "OPTIONS": options}


def _libpq_parameters(url: str) -> dict[str, Any]:
    """Has libpq itself read the URL. No error repeats it, since it may hold a password."""
    from psycopg import ProgrammingError  # The driver is an extra.
    from psycopg.conninfo import conninfo_to_dict

    try:
        given = conninfo_to_dict(url)
        name, hosts, ports = (str(given.get(key, "")) for key in ("dbname", "host", "port"))
        # An @ in these is the end of a password that was cut in two.
        whole = "@" not in name and not re.search("[^,]@", hosts)
        if whole and (name or "service" in given) and re.fullmatch("[0-9,]*", ports):
            return given
    except (ProgrammingError, UnicodeError) as error:
        if "invalid URI query parameter" in str(error):
            raise ImproperlyConfigured(
                "DATABASE_URL has an option that PostgreSQL doesn't know. One that it does is "
                "?sslmode=require."
            ) from None
    raise ImproperlyConfigured(
        "DATABASE_URL should look like postgresql://user:password@host:5432/name. "
        "Write any of % @ : / # ? in the password as its % code."
    )


def mail() -> dict[str, Any]:
    """Django's EMAIL_ settings."""
    url = os.environ.get("EMAIL_URL", "").strip()
    if not url:
        return {"EMAIL_BACKEND": "accounts.login.mail.LogBackend"}
    try:
        parts = urlsplit(url)
        if parts.scheme not in _MAIL_PORTS or not parts.hostname:
            raise ValueError
        options = parse_qs(parts.query, keep_blank_values=True)
        # A bare # ? or / ends the host early, and the rest of the password lands in these.
        if "#" in url or parts.path not in ("", "/") or set(options) - {"timeout"}:
            raise ValueError
        parts.hostname.encode("idna")
        user, password = unquote(parts.username or ""), unquote(parts.password or "")
        if not ((user + password).isascii() and (user + password).isprintable()):
            raise ImproperlyConfigured(  # smtplib can send nothing else.
                "EMAIL_URL: the user and password can hold only printable ASCII. "
                "Write a % in them as %25."
            )
        wrapped = parts.scheme in ("smtps", "smtp+ssl")
        # Mail leaves this machine only under TLS.
        nearby = parts.scheme == "smtp" and parts.hostname in ("localhost", "127.0.0.1", "::1")
        timeout = float(options.get("timeout", ["10"])[0])
        if not 0 < timeout <= 60:
            raise ValueError
        return {
            "EMAIL_HOST": parts.hostname,
            "EMAIL_PORT": parts.port or (25 if nearby else _MAIL_PORTS[parts.scheme]),
            "EMAIL_HOST_USER": user,
            "EMAIL_HOST_PASSWORD": password,
            "EMAIL_USE_SSL": wrapped,
            "EMAIL_USE_TLS": not (wrapped or nearby),
            "EMAIL_TIMEOUT": timeout,
        }
    except ValueError:  # The value isn't repeated, since it may hold a password.
        raise ImproperlyConfigured(
            "EMAIL_URL should look like smtp://user:password@host:587, or smtps:// for port 465. "
            "It may end in ?timeout=SECONDS, up to 60. "
            "Write any of % / # ? [ ] in the password as its % code."
        ) from None


def mail_sender(url: str) -> str:
    """Returns EMAIL_FROM with its name quoted, since a bare comma would make it two senders."""
    sender = os.environ.get("EMAIL_FROM", "").strip()
    if not sender:
        return f"wordgames@{mail_domain(url)}"
    name, address = "", sender
    if sender.endswith(">"):
        name, _, address = (part.strip() for part in sender[:-1].rpartition("<"))
    local, _, domain = address.rpartition("@")
    try:
        if not domain.encode("idna") or not local.isascii() or {"\r", "\n"} & set(sender):
            raise ValueError
        return str(Address(unquote_name(name), addr_spec=address))
    except (HeaderParseError, IndexError, ValueError):
        raise ImproperlyConfigured(
            f"EMAIL_FROM: {sender!r} should look like Wordgames <games@example.org>."
        ) from None


def mail_domain(url: str) -> str:
    host = urlsplit(url).hostname or ""
    return "localhost" if ":" in host or host.replace(".", "").isdigit() else host
