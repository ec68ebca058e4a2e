"""Loads a strategy (a pad lowering), and blames its author for a fault in its code or its IR."""

import runpy
import traceback
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from functools import cache

from padconform.lower import names
from padconform.lower.isolation import sibling_modules_of
from padconform.lower.route import Recipe
from padconform.lower.strategy import Strategy
from padconform.values.stopped import Stopped
from padconform.values.verdict import Culprit, Outcome


def strategy_in(recipe: Recipe) -> Strategy | None:
    """Load the strategy that a recipe (a choice of passes and pad lowering) names, if any."""
    return load_strategy(recipe.lowering) if recipe.lowering else None


@cache
def load_strategy(name: str) -> Strategy:
    """Import a strategy from its module, its entry point or its file."""
    entry_point, file = names.strategies()[name], names.file_of(name)
    with running(name):
        namespace = runpy.run_path(str(file), run_name="padconform_strategy") if file else {}
        strategy = namespace.get("STRATEGY") if file else entry_point.load()
    if isinstance(strategy, Strategy):
        return strategy
    if file:
        raise strategy_fault(name, f"{file} must set STRATEGY to a padconform.extend.Strategy")
    raise strategy_fault(name, f"{entry_point.value} is not a padconform.extend.Strategy")


def strategy_fault(name: str, message: str, log: str = "") -> Stopped:
    """Return an error that blames the strategy's author, and never counts as a known fault."""
    return Stopped(Outcome.ERROR, message, log, names.author(name))


@contextmanager
def running(name: str, function: object = None) -> Iterator[None]:
    """Run a strategy's code, and turn an exception in it into an error with its file and line.

    `function` is the one to name if the exception came only after it had returned.
    """
    sibling_modules = sibling_modules_of(names.file_of(name))
    try:
        with sibling_modules.entered() if sibling_modules else nullcontext():
            yield
    except Stopped:
        raise
    except (Exception, SystemExit) as error:
        if names.author(name) is Culprit.PADCONFORM or isinstance(error, MemoryError):
            raise
        files = {str(path) for path in names.source_files(name)}
        source_lines = [
            (frame.filename, frame.lineno)
            for frame in traceback.extract_tb(error.__traceback__)
            if frame.filename in files
        ]
        if isinstance(error, SyntaxError) and error.filename:
            source_lines.append((error.filename, error.lineno))
        if not source_lines and (code := getattr(function, "__code__", None)):
            source_lines.append((code.co_filename, code.co_firstlineno))
        origin = names.file_of(name) or names.strategies()[name].value
        where = "{}:{}".format(*source_lines[-1]) if source_lines else origin
        message = f"the strategy {name} failed at {where}: {type(error).__name__}: {error}"
        raise strategy_fault(name, message, traceback.format_exc()) from None
