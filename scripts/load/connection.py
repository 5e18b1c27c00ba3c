"""One HTTP/1.1 connection, kept alive. A general client would cost as much as the server."""

import asyncio
import gzip
import ssl
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache, cached_property
from urllib.parse import urlsplit

# What a request raises when no whole reply comes.
DROPPED = (OSError, asyncio.IncompleteReadError)


@dataclass(frozen=True)
class Address:
    """A site's URL, and for https the file of the authority that signed its certificate."""

    url: str
    authority: str | None = None

    @cached_property
    def host(self) -> str:
        return urlsplit(self.url).netloc

    async def open(self) -> tuple[asyncio.StreamReader, asyncio.StreamWriter]:
        parts = urlsplit(self.url)
        tls = _trusting(self.authority) if parts.scheme == "https" else None
        return await asyncio.open_connection(parts.hostname, parts.port, ssl=tls)


@cache
def _trusting(authority: str | None) -> ssl.SSLContext:
    return ssl.create_default_context(cafile=authority)


@dataclass(frozen=True)
class Reply:
    status: int
    headers: dict[str, str]  # by names in lower case
    cookies: dict[str, str]
    body: bytes  # as it was sent

    @cached_property
    def text(self) -> str:
        zipped = self.headers.get("content-encoding") == "gzip"
        return (gzip.decompress(self.body) if zipped else self.body).decode()


class Connection:
    def __init__(self, address: Address) -> None:
        self._address = address
        self._streams: tuple[asyncio.StreamReader, asyncio.StreamWriter] | None = None

    async def request(
        self, method: str, path: str, headers: Mapping[str, str], body: str = ""
    ) -> Reply:
        """Sends one request. The body must be ASCII, as an encoded form is."""
        lines = "".join([f"{name}: {value}\r\n" for name, value in headers.items()])
        length = f"Content-Length: {len(body)}\r\n" if method == "POST" else ""
        head = f"{method} {path} HTTP/1.1\r\nHost: {self._address.host}\r\n{lines}{length}\r\n"
        message = (head + body).encode("ascii")
        if self._streams and not self._streams[0].at_eof():
            try:
                return await self._exchange(message)
            except DROPPED:
                pass  # The server may have just closed it as idle. A browser, too, tries a new one.
        self.close()
        return await self._exchange(message)

    def close(self) -> None:
        if self._streams:
            self._streams[1].transport.abort()
            self._streams = None

    async def _exchange(self, message: bytes) -> Reply:
        reader, writer = self._streams = self._streams or await self._address.open()
        try:
            writer.write(message)
            reply = await _read_reply(reader)
        except BaseException:  # Cancelling too: the reply would be taken for the next one's.
            self.close()
            raise
        if reply.headers.get("connection") == "close":
            self.close()
        return reply


async def _read_reply(reader: asyncio.StreamReader) -> Reply:
    first, *lines = (await reader.readuntil(b"\r\n\r\n"))[:-4].decode("latin-1").split("\r\n")
    headers, cookies = {}, {}
    for line in lines:
        name, _, value = line.partition(": ")
        if (name := name.lower()) == "set-cookie":
            cookie, _, held = value.partition(";")[0].partition("=")
            cookies[cookie] = held
        else:
            headers[name] = value
    if headers.get("transfer-encoding") == "chunked":
        body = b""
        while size := int(await reader.readuntil(b"\r\n"), 16):
            body += (await reader.readexactly(size + 2))[:-2]
        await reader.readexactly(2)
    else:
        body = await reader.readexactly(int(headers.get("content-length", 0)))
    return Reply(int(first.split()[1]), headers, cookies, body)
