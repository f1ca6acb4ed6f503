"""Keeping an error in a method that Qt calls from taking the whole window down."""

from collections.abc import Callable
from functools import wraps
from typing import ParamSpec, TypeVar

Arguments = ParamSpec("Arguments")
T = TypeVar("T")


def called_by_qt(method: Callable[Arguments, T]) -> Callable[Arguments, T]:
    """On Python 3.11, PySide6 crashes on an exception that C code raised in an override and
    that Python hasn't yet made into an object. Catching it makes the object."""

    @wraps(method)
    def call(*args: Arguments.args, **kwargs: Arguments.kwargs) -> T:
        try:
            return method(*args, **kwargs)
        except Exception:
            raise

    return call
