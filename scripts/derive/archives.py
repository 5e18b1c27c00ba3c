"""Reading files out of packages in memory, so that nothing is installed or unpacked."""

import tarfile
from io import BytesIO
from zipfile import ZipFile

from derive.errors import BuildError

_AR_MAGIC = b"!<arch>\n"
_AR_HEADER_SIZE = 60


def wheel_file(wheel: bytes, name: str) -> bytes:
    with ZipFile(BytesIO(wheel)) as archive:
        return archive.read(name)


def deb_files(deb: bytes) -> dict[str, bytes]:
    """Each regular file that a Debian package installs, by its path from the root."""
    files = {}
    with tarfile.open(fileobj=BytesIO(_data_archive(deb))) as archive:
        for member in archive:
            if member.isfile() and (file := archive.extractfile(member)):
                files[member.name.removeprefix("./")] = file.read()
    return files


def _data_archive(deb: bytes) -> bytes:
    """The data member of a .deb: an ar archive, which the standard library has no reader for."""
    place = len(_AR_MAGIC)
    while deb.startswith(_AR_MAGIC) and place < len(deb):
        header = deb[place : place + _AR_HEADER_SIZE]
        start, size = place + _AR_HEADER_SIZE, int(header[48:58])
        if header.startswith(b"data.tar"):
            return deb[start : start + size]
        place = start + size + size % 2  # members start on even offsets
    raise BuildError("This is not a Debian package: it has no data archive.")
