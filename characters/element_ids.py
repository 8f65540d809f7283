"""Ids for the elements of a page."""

from zlib import crc32


def short_id(*parts: object) -> str:
    """An element id that stays the same from one drawing of a page to the next."""
    return f"r{crc32(repr(parts).encode()):x}"
