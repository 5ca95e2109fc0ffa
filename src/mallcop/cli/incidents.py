"""`mallcop incidents`."""

from typing import Any

import click

from mallcop.cli import views
from mallcop.cli.app import App, json_option, pass_app
from mallcop.cli.findings import nothing_found, warn_of_blind_spots
from mallcop.cli.options import finding_query, listing_options
from mallcop.cli.output import console, print_json
from mallcop.records import Incident

SHOWN = 20


@click.command()
@listing_options(SHOWN)
@json_option
@pass_app
def incidents(
    app: App, /, reference: str | None, limit: int | None, as_json: bool, **filters: Any
) -> None:
    """List open incidents, worst first, or tell the story of one.

    An incident is the findings that share an identity. The filters pick the incidents that hold
    a matching finding.

    \b
    Example:
      mallcop incidents
      mallcop incidents inc_5e6f
    """
    store = app.store
    if reference:
        named = store.findings.lookup(reference)
        incident = (
            named if isinstance(named, Incident) else store.findings.incident(named.incident_id)
        )
        found = [incident] if incident else []
    else:
        limit = limit or (None if as_json else SHOWN)
        found = store.findings.incidents(finding_query(**filters), limit and limit + 1)
        warn_of_blind_spots(app)
    if as_json:
        print_json(found[:limit])
    elif not found:
        click.echo(nothing_found(app, "incidents"))
    elif reference:
        console().print(views.detail(found[0], store.lake))
    else:
        console().print(views.incident_list(found[:limit]))
        more = "There are more; raise --limit. " if limit and len(found) > limit else ""
        click.echo(f"\n{more}`mallcop incidents ID` tells the story of one.")
