"""A game as readable text: a few headers, then one numbered event a line, with variations."""

from clifftop.core.records.limits import MAX_RECORD_BYTES
from clifftop.core.records.record import Record, write_events, write_record
from clifftop.core.records.tree import Node

__all__ = ["MAX_RECORD_BYTES", "Node", "Record", "write_events", "write_record"]
