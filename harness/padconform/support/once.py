"""Does a piece of work once, however many threads ask for it."""

from collections.abc import Callable
from concurrent.futures import Future
from functools import wraps
from typing import Any, Concatenate, ParamSpec, TypeVar

P = ParamSpec("P")
S = TypeVar("S")
T = TypeVar("T")


class Once:
    """A cache of results and exceptions. A thread that asks for one in progress waits for it."""

    def __init__(self) -> None:
        self._futures: dict[object, Future[Any]] = {}

    def __call__(self, key: object, make: Callable[[], T]) -> T:
        new_future: Future[T] = Future()
        future: Future[T] = self._futures.setdefault(key, new_future)
        if future is new_future:
            try:
                new_future.set_result(make())
            except BaseException as error:
                new_future.set_exception(error)
        return future.result()


def once(method: Callable[Concatenate[S, P], T]) -> Callable[Concatenate[S, P], T]:
    """Cache a method's result for each set of arguments, across threads."""

    @wraps(method)
    def cached(self: S, /, *args: P.args, **kwargs: P.kwargs) -> T:
        cache: Once = vars(self).setdefault("_once", Once())
        return cache((method, args, *kwargs.items()), lambda: method(self, *args, **kwargs))

    return cached
