"""The newest format, and how much a record may hold."""

RECORD_VERSION = 2  # adds variations; a record without any is written as version 1
MAX_RECORD_BYTES = 256 * 1024
MAX_RECORD_LINES = 20_000
MAX_VARIATION_MOVES = 5000  # the rules limit the main line
