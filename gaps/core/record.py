"""The public home of the record's writer, which lives in `gaps.notation`."""

from gaps.notation.record import write_record

__all__ = ["write_record"]
