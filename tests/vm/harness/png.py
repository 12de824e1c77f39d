"""As much of PNG as screenshots and sprite sheets need."""

import struct
import zlib

SIGNATURE = b"\x89PNG\r\n\x1a\n"
RGB, INDEXED, RGBA = 2, 3, 6


def png_of(width, height, rgb_rows):
    def chunk(body):
        return struct.pack(">I", len(body) - 4) + body + struct.pack(">I", zlib.crc32(body))
    return (SIGNATURE + chunk(b"IHDR" + struct.pack(">IIBBBBB", width, height, 8, RGB, 0, 0, 0)) +
            chunk(b"IDAT" + zlib.compress(b"".join(b"\0" + row for row in rgb_rows))) +
            chunk(b"IEND"))


def unfiltered(row, method, above, step):
    row = bytearray(row)
    for i in range(len(row) if method else 0):
        left, corner = (row[i - step], above[i - step]) if i >= step else (0, 0)
        paeth = min(left, above[i], corner, key=lambda near: abs(left + above[i] - corner - near))
        row[i] = (row[i] + (0, left, above[i], (left + above[i]) // 2, paeth)[method]) % 256
    return row


def read_png(data):
    """Rows of (red, green, blue, alpha)."""
    chunks, at = {}, len(SIGNATURE)
    while at < len(data):
        size, kind = struct.unpack_from(">I4s", data, at)
        chunks[kind] = chunks.get(kind, b"") + data[at + 8:at + 8 + size]
        at += size + 12
    width, height, depth, form, _, _, interlaced = struct.unpack(">IIBBBBB", chunks[b"IHDR"])
    assert depth <= 8 and not interlaced, "save it with 8 bits a channel and no interlacing"
    step = {RGB: 3, INDEXED: 1, RGBA: 4}[form]
    palette = chunks.get(b"PLTE", b"")
    alphas = chunks.get(b"tRNS", b"").ljust(256, b"\xff")

    def pixel(row, x):
        if form != INDEXED:
            return (*row[x * step:(x + 1) * step], 255)[:4]
        index = row[x * depth // 8] >> (8 - depth - x * depth % 8) & (1 << depth) - 1
        return (*palette[3 * index:3 * index + 3], alphas[index])

    stream = zlib.decompress(chunks[b"IDAT"])
    stride = len(stream) // height
    rows, row = [], bytes(stride)
    for start in range(0, len(stream), stride):
        row = unfiltered(stream[start + 1:start + stride], stream[start], row, step)
        rows.append([pixel(row, x) for x in range(width)])
    return rows
