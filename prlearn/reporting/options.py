"""How a message names an option: as the command's flag, or as the call's keyword."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

_as_keywords = ContextVar("as_keywords", default=False)


def option(name: str) -> str:
    """`cost_fp` as its reader would type it."""
    if _as_keywords.get():
        return "`json=True`" if name == "json" else f"`{name}=`"
    return "--" + name.replace("_", "-")


@contextmanager
def naming_keywords() -> Iterator[None]:
    token = _as_keywords.set(True)
    try:
        yield
    finally:
        _as_keywords.reset(token)
