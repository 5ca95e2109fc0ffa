"""`mallcop ack`, `resolve` and `reopen`."""

import click

from mallcop.cli.app import App, json_option, pass_app
from mallcop.cli.output import print_json
from mallcop.records import Status
from mallcop.store.triage import set_status
from mallcop.text import one_line, plural

LISTED = 10


def _command(name: str, status: Status, done: str, purpose: str, reason: str) -> click.Command:
    text = f"""{purpose}

    An ID is a finding's or an incident's, or any start of one that is unique.

    \b
    Example:
      mallcop {name} inc_5e6f --reason "{reason}"
    """

    @click.command(name, help=text)
    @click.argument("references", metavar="ID...", nargs=-1, required=True)
    @click.option("--reason", help="Why; kept with the finding.")
    @click.option("--author", help="Who decided. Default: your login name.")
    @json_option
    @pass_app
    def command(
        app: App, references: tuple[str, ...], reason: str | None, author: str | None, as_json: bool
    ) -> None:
        changed = set_status(app.store, references, status, reason=reason, author=author)
        if as_json:
            print_json(changed)
        elif not changed:
            click.echo("Nothing changed: that was already so.")
        else:
            click.echo(f"{done} {plural(len(changed), 'finding')}.")
            for finding in changed[:LISTED]:
                click.echo(f"  {one_line(finding.id)}  {one_line(finding.title)}")
            if changed[LISTED:]:
                click.echo(f"  and {len(changed) - LISTED:,} more")

    return command


ack = _command(
    "ack",
    "acked",
    "Acknowledged",
    "Mark findings or incidents as seen. Repeats fold into them without a new alert.",
    "Looking into it",
)
resolve = _command(
    "resolve",
    "resolved",
    "Resolved",
    "Mark findings or incidents as dealt with. If it happens again, that is a new finding.",
    "Key rotated",
)
reopen = _command(
    "reopen", "open", "Reopened", "Open findings or incidents again.", "Not us after all"
)
