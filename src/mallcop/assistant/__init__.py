"""One chat turn: briefing, tools and checked citations, with or without a model."""

from mallcop.assistant.answer import Answer, Listener
from mallcop.assistant.turn import Assistant

__all__ = ["Answer", "Assistant", "Listener"]
