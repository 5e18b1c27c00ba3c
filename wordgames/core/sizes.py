"""Sizes in bytes, as messages name them."""

KB = 1024
MB = 1024 * KB


def size_text(size: int) -> str:
    if size < KB:
        return f"{size} bytes"
    return f"{size / MB:.4g} MB" if size >= MB else f"{size / KB:.4g} KB"
