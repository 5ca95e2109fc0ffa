"""Which channels hear of which severities."""

from mallcop.config import Config
from mallcop.notify import channels
from mallcop.notify.channels import MANAGED, STDOUT
from mallcop.records import SEVERITIES, Severity


class Routes:
    """Channels go by their full names here: `stdout`, `phone`, `managed:slack`."""

    def __init__(self, config: Config) -> None:
        self._config = config
        self._defined = list(config.channels or ())
        if config.routing:
            named = {severity: route.notify for severity, route in config.routing.items()}
        else:
            named = dict.fromkeys(("warn", "critical"), (*self._defined, STDOUT))
        self._routes = {
            severity: list(dict.fromkeys(map(self._full_name, named.get(severity, ()))))
            for severity in reversed(SEVERITIES)
        }

    def of(self, severity: Severity) -> list[str]:
        return self._routes[severity]

    def severities(self, channel: str) -> list[Severity]:
        return [severity for severity, names in self._routes.items() if channel in names]

    @property
    def routed(self) -> list[str]:
        return list(dict.fromkeys(name for names in self._routes.values() for name in names))

    @property
    def all(self) -> list[str]:
        """Those that are routed to, and those that are only defined."""
        return list(dict.fromkeys((*self.routed, *self._defined)))

    @property
    def only_stdout(self) -> bool:
        return set(self.routed) <= {STDOUT}

    def problems(self) -> dict[str, str | None]:
        """Each channel, with what is wrong in its settings. Contacts nothing."""
        found = {name: channels.problem(self._config, name) for name in self.all}
        if not self.of("critical"):
            found["routing"] = "Critical findings go nowhere. Set routing.critical.notify."
        return found

    def _full_name(self, name: str) -> str:
        folded = name.casefold()
        if folded == STDOUT:
            return STDOUT
        if folded.startswith(MANAGED):
            return MANAGED + name[len(MANAGED) :].strip()
        if self._config.channels is None:
            return MANAGED + name
        matches = (defined for defined in self._defined if defined.casefold() == folded)
        return name if name in self._defined else next(matches, name)
