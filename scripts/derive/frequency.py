"""How often each word is used, by wordfreq, on the Zipf scale: 3 is once in a million words."""

import gzip
from io import BytesIO
from typing import Any

from derive.archives import wheel_file
from derive.errors import BuildError

_LIST = "wordfreq/data/large_en.msgpack.gz"


def zipf_frequencies(wheel: bytes) -> dict[str, float]:
    """The list is a header and then a bucket of words for each centibel of rarity."""
    _, *buckets = unpack(BytesIO(gzip.decompress(wheel_file(wheel, _LIST))))
    return {word: (900 - rarity) / 100 for rarity, words in enumerate(buckets) for word in words}


def unpack(stream: BytesIO) -> Any:
    """The next MessagePack value. Only wordfreq's few types, since the build installs nothing."""
    tag = stream.read(1)[0]
    if tag < 0x80:
        return tag
    if tag < 0x90:
        return {unpack(stream): unpack(stream) for _ in range(tag - 0x80)}
    if tag < 0xA0 or tag == 0xDC:
        size = int.from_bytes(stream.read(2)) if tag == 0xDC else tag - 0x90
        return [unpack(stream) for _ in range(size)]
    if tag < 0xC0 or tag == 0xD9:
        return stream.read(stream.read(1)[0] if tag == 0xD9 else tag - 0xA0).decode()
    raise BuildError(f"wordfreq's list has a MessagePack type that is not read: {tag:#x}.")
