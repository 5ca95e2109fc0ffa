"""`mallcop serve`."""

import contextlib

import click

from mallcop.cli.app import App, pass_app
from mallcop.errors import MallcopError, MissingExtraError
from mallcop.store.locks import locked


@click.command()
@click.option("--host", help="The address to listen on. Default: 127.0.0.1.")
@click.option(
    "--port", type=click.IntRange(0, 65_535), help="Default: 8787. 0 takes any free port."
)
@click.option(
    "--new-key", is_flag=True, help="Replace the generated key, and sign every browser out."
)
@pass_app
def serve(app: App, host: str | None, port: int | None, new_key: bool) -> None:
    """Run your own bridge, model gateway and web page.

    Ask from a browser; a watcher that only calls out gives the answers. The key is
    MALLCOP_SERVE_KEY, or is generated and shown once.

    \b
    Example:
      mallcop serve
      MALLCOP_BRIDGE_URL=http://127.0.0.1:8787 MALLCOP_BRIDGE_KEY=... \\
        mallcop watch --bridge ~/cloudtrail-logs
    """
    try:
        from mallcop.serve import server
        from mallcop.serve.app import build_app, open_database
    except ModuleNotFoundError as error:
        raise MissingExtraError("serve", "`mallcop serve`") from error
    from mallcop.llm.models import Models
    from mallcop.serve.keys import choose_key

    store, settings = app.start_workspace(), app.config.serve
    with (
        locked(app.workspace.private / "serving.lock", seconds=2) as alone,
        contextlib.closing(Models(app.config, store)) as models,
    ):
        if not alone:
            raise MallcopError(f"A server is already running in {app.workspace.root}. Stop it.")
        listener = server.listen(host or settings.host, settings.port if port is None else port)
        db = open_database(app.workspace)
        key_digest, generated = choose_key(db, settings.key, renew=new_key)
        if generated:
            click.echo(f"Your key, shown only this once: {generated}")
        service = build_app(db, app.config, models, key_digest)
        models.warm_up()
        url = server.url_of(listener)
        click.echo(f"Listening on {url}")
        click.echo(
            "Open that in a browser. For answers, run `mallcop watch --bridge` where your logs "
            "are, with MALLCOP_BRIDGE_URL and MALLCOP_BRIDGE_KEY set to this server's.",
            err=True,
        )
        server.run(service, listener)
