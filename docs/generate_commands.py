"""Print docs/commands.md. Run it with `make docs`."""

import click

from mallcop.cli.main import COMMANDS, cli

INTRODUCTION = """\
# Command reference

Generated from `--help` by `make docs`.

Results go to standard output; progress and warnings go to standard error. `--json` prints one
object a line. The exit code is 0 for success (findings are not a failure), 1 for a failure that is
explained with its remedy, and 2 for bad usage. `NO_COLOR` and pipes are honoured.

For completion, add one of these to your shell's start-up file:

```sh
eval "$(_MALLCOP_COMPLETE=bash_source mallcop)"
eval "$(_MALLCOP_COMPLETE=zsh_source mallcop)"
_MALLCOP_COMPLETE=fish_source mallcop | source
```"""


def describe(command: click.Command, name: str, parent: click.Context | None) -> None:
    context = click.Context(command, parent, name, terminal_width=96, max_content_width=96)
    print(f"\n## {context.command_path}\n\n```text\n{command.get_help(context)}\n```")
    if isinstance(command, click.Group):
        for child in COMMANDS if command is cli else command.list_commands(context):
            if subcommand := command.get_command(context, child):
                describe(subcommand, child, context)


print(INTRODUCTION)
describe(cli, "mallcop", None)
