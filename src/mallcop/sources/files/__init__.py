"""Logs in files, folders and pipes: their containers, and following them as they change."""

from mallcop.sources.files.reading import read_stream
from mallcop.sources.files.source import FileSource
from mallcop.sources.files.stdin import StdinSource

__all__ = ["FileSource", "StdinSource", "read_stream"]
