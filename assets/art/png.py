"""PNG files of 8-bit RGBA with unfiltered rows."""

import struct
import zlib

from .canvas import Canvas

SIGNATURE = b"\x89PNG\r\n\x1a\n"


def _chunk(kind: bytes, body: bytes) -> bytes:
    return struct.pack(">I", len(body)) + kind + body + struct.pack(">I", zlib.crc32(kind + body))


def encode(canvas: Canvas) -> bytes:
    header = struct.pack(">IIBBBBB", canvas.width, canvas.height, 8, 6, 0, 0, 0)
    rows = b"".join(b"\0" + bytes(channel for pixel in row for channel in pixel) for row in canvas.rows)
    return SIGNATURE + _chunk(b"IHDR", header) + _chunk(b"IDAT", zlib.compress(rows, 9)) + _chunk(b"IEND", b"")


def unpacked(file: bytes) -> tuple[bytes, bytes]:
    """The header and the rows of pixels, which do not depend on how the file was compressed."""
    bodies = {b"IHDR": b"", b"IDAT": b""}
    at = len(SIGNATURE)
    while at < len(file):
        length, kind = struct.unpack_from(">I4s", file, at)
        if kind in bodies:
            bodies[kind] += file[at + 8 : at + 8 + length]
        at += length + 12
    return bodies[b"IHDR"], zlib.decompress(bodies[b"IDAT"])
