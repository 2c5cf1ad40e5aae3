"""A widget's ES module and styles as self-contained text."""

import re
from base64 import b64encode
from functools import cache
from pathlib import Path

WEB = Path(__file__).parent
_IMPORT = re.compile(r'from "\./(\w+)\.js"')


@cache
def script(module: str) -> str:
    """The module, with each import turned into a data URL: a widget has no folder to load from."""
    return _IMPORT.sub(lambda found: f'from "{data_url(found[1])}"', _read(f"{module}.js"))


def data_url(module: str) -> str:
    """An address from which a page can import the module with no server."""
    return "data:text/javascript;base64," + b64encode(script(module).encode()).decode()


def styles(*modules: str) -> str:
    """The style sheets of the modules and of all that they import, each once."""
    names = (name for module in modules for name in _with_imports(module))
    sheets = (f"{name}.css" for name in dict.fromkeys(names))
    return "\n".join(_read(sheet) for sheet in sheets if (WEB / sheet).exists())


def _with_imports(module: str) -> list[str]:
    imported = _IMPORT.findall(_read(f"{module}.js"))
    return [*(name for each in imported for name in _with_imports(each)), module]


def _read(name: str) -> str:
    return (WEB / name).read_text(encoding="utf-8")
