"""Settings for models and what they may cost."""

from msgspec import Struct


class Llm(Struct, frozen=True):
    pass


class Budget(Struct, frozen=True):
    pass
