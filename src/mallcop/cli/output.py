"""Printing. Outside text goes through `inert` or `one_line`, and never into rich's markup."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

import click

from mallcop.records import Severity, to_json

if TYPE_CHECKING:
    from rich.console import Console

SEVERITY_STYLES: dict[Severity, str] = {"critical": "bold red", "warn": "yellow", "info": "dim"}


def console(*, stderr: bool = False) -> "Console":
    """A console that interprets nothing in a string, and does not fold lines sent to a pipe."""
    from rich.console import Console

    made = Console(stderr=stderr, markup=False, highlight=False, emoji=False)
    if not made.is_terminal:
        made.width, made.soft_wrap = 4000, True
    return made


def print_json(records: Iterable[object]) -> None:
    for record in records:
        click.echo(to_json(record))
