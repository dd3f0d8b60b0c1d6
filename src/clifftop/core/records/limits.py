"""The newest format, and how much a record may hold."""

from clifftop.core.errors import InvalidInput
from clifftop.core.messages import msg

RECORD_VERSION = 2  # adds variations; a record without any is written as version 1
MAX_RECORD_BYTES = 256 * 1024
MAX_RECORD_LINES = 20_000
MAX_VARIATION_MOVES = 5000  # the rules limit the main line


def check_size(data: bytes) -> None:
    if len(data) > MAX_RECORD_BYTES:
        raise InvalidInput(msg("A record is {size} kB at most.", size=MAX_RECORD_BYTES // 1024))
