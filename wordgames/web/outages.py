"""Tells trouble with the database or the disk, which is for the operator, from our own mistakes."""

import errno
import sqlite3

from django.db import Error, OperationalError

_SQLITE = {
    sqlite3.SQLITE_BUSY,
    sqlite3.SQLITE_CANTOPEN,
    sqlite3.SQLITE_CORRUPT,
    sqlite3.SQLITE_FULL,
    sqlite3.SQLITE_IOERR,
    sqlite3.SQLITE_NOTADB,
    sqlite3.SQLITE_PROTOCOL,
    sqlite3.SQLITE_READONLY,
}
_POSTGRES = (
    "08",  # the connection failed
    "25006",  # read-only, as during a failover
    "25P03",  # a transaction was left idle
    "40",  # it gave way to another transaction
    "42501",  # the role lacks a right
    "53",  # out of disk, memory or connections
    "55P03",  # a lock was held too long
    "57",  # shutting down, or starting
    "58",  # I/O
)
_NO_ROOM = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)


def outage_behind(error: BaseException | None) -> str:
    """The outage that caused this error, in one line, or "" if there is none.

    It may be some way down: Django reports a failed save of a session as a bad request.
    """
    while error:
        if _is_outage(error):
            return " ".join(str(error).partition("\n")[0].split()) or type(error).__name__
        error = error.__cause__ or error.__context__
    return ""


def _is_outage(error: BaseException) -> bool:
    if isinstance(error, OSError):
        return error.errno in _NO_ROOM
    if isinstance(error, sqlite3.Error):  # Its OperationalError also means "no such column".
        return getattr(error, "sqlite_errorcode", 0) & 0xFF in _SQLITE
    driver = error.__cause__ if isinstance(error, Error) else None
    if driver is None or not hasattr(driver, "sqlstate"):
        return False
    if driver.sqlstate:
        return bool(driver.sqlstate.startswith(_POSTGRES))
    return isinstance(error, OperationalError)  # The server gave no answer at all.
