"""`${NAME}` references, and settings whose values must never be shown."""

import os
import re

from mallcop.errors import ConfigError

_REFERENCE = re.compile(r"\$\{([A-Za-z_][A-Za-z0-9_]*)\}")


def expand(template: str, where: str) -> str:
    """Replace each `${NAME}` from the environment. `where` names the setting in the error."""
    for name in _REFERENCE.findall(template):
        if not os.environ.get(name):
            raise ConfigError(
                f"{where} refers to ${{{name}}}, which is not set. "
                f"Add a line {name}=... to the .env file in the workspace."
            )
    return _REFERENCE.sub(lambda match: os.environ[match[1]], template)


class Secret:
    """A setting that is looked up only when used, so a missing one stops only what needs it."""

    def __init__(self, template: str, where: str = "a setting") -> None:
        self._template = template
        self.where = where

    @property
    def variables(self) -> list[str]:
        """The environment variables that the value comes from."""
        return _REFERENCE.findall(self._template)

    @property
    def is_set(self) -> bool:
        return bool(self._template) and all(os.environ.get(name) for name in self.variables)

    def reveal(self) -> str:
        return expand(self._template, self.where)

    def __repr__(self) -> str:
        return f"<secret from {self.where}>"
