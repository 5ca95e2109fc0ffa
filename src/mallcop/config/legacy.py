"""Read the mallcop.yaml of mallcop 0.5.x."""

from typing import Any

from mallcop.workspace import Workspace


def translate(document: dict[Any, Any], workspace: Workspace) -> dict[Any, Any]:
    return document
