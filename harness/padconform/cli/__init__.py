"""The `padconform` command. Its modules parse options and print; other packages do the work."""

import sys
from typing import Annotated, Any

import typer

from padconform import __version__
from padconform.cli import cache, cells, findings, measuring, model, packing, prove, runs, selfcheck
from padconform.cli.options import with_groups
from padconform.support.text import printable
from padconform.values.errors import InputError, shortened

app = typer.Typer(
    help="Check reflection padding bit for bit, from PyTorch through torch-mlir to IREE.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"]},
)
for command in (
    runs.run,
    cells.check,
    model.model,
    model.rewrite,
    prove.prove,
    runs.report,
    measuring.doctor,
    measuring.install_runtime,
    cells.reduce,
    cells.bisect,
    runs.diff,
    cache.cache,
    runs.merge,
    packing.bundle,
    packing.export,
    runs.nightly,
    measuring.bench,
    selfcheck.selfcheck,
):
    app.command()(with_groups(command))
app.add_typer(findings.app, name="findings")


def _show_version(requested: bool) -> None:
    if requested:
        print(f"padconform {__version__}")
        raise typer.Exit


@app.callback()
def _options(
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, help="Show the version.")
    ] = False,
) -> None:
    pass


def main() -> None:
    try:
        sys.exit(app(prog_name="padconform", standalone_mode=False))
    except (InputError, OSError) as error:
        message = f"padconform: {error}"
    except typer.TyperException as error:
        usage: Any = error
        message = usage.format_message()
        if not message.startswith("Usage: "):  # With no command, it is the help.
            command = usage.ctx.command_path if getattr(usage, "ctx", None) else "padconform"
            message = f"padconform: {message}\n`{command} -h` lists what it takes."
    print(printable(shortened(message)), file=sys.stderr)
    sys.exit(2)
