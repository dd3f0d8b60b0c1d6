"""The two kinds of WebSocket frame that a move takes (RFC 6455, section 5.2).

The library's code is for every kind, and would be a tenth of a move's time. It has all the rest.
"""

import struct

from websockets.frames import apply_mask  # type: ignore[attr-defined]

WHOLE_TEXT = 0x81  # a frame's first byte

_IS_LAST, _IS_MASKED = 0x80, 0x80
_MOST_IN_SHORT = 125  # bytes, whose count then fits into the second byte


def text_frame(text: bytes) -> bytes:
    if (size := len(text)) <= _MOST_IN_SHORT:
        return struct.pack("!BB", WHOLE_TEXT, size) + text
    if size < 1 << 16:
        return struct.pack("!BBH", WHOLE_TEXT, 126, size) + text
    return struct.pack("!BBQ", WHOLE_TEXT, 127, size) + text


def is_one_short_message(data: bytes) -> bool:
    """`data` is from a client, and begins with a frame."""
    size = len(data) - 6
    return 0 <= size <= _MOST_IN_SHORT and data[0] >= _IS_LAST and data[1] == _IS_MASKED + size


def short_payload(data: bytes) -> bytes:
    return apply_mask(data[6:], data[2:6])
