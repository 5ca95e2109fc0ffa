"""Turn one vendor's record into events. The format is recognised from the record itself."""

from mallcop.sources.formats.fields import RecordError
from mallcop.sources.formats.parser import Parser, Record, parse_record

__all__ = ["Parser", "Record", "RecordError", "parse_record"]
