"""A notebook widget drawn by one of this folder's ES modules."""

from typing import Any

import anywidget
import traitlets

from prlearn.language import get_language, using
from prlearn.web import modules


class Widget(anywidget.AnyWidget):
    """Subclass as `class Pond(Widget, module="pond")`, to be drawn by `pond.js`."""

    _language = traitlets.Unicode().tag(sync=True)

    def __init_subclass__(cls, *, module: str | None = None, **options: Any) -> None:
        # anywidget makes subclasses of its own, which keep the parent's module.
        if module is not None:
            cls._module = module
            cls._esm = modules.script(module)
            cls._css = modules.styles(module)
        super().__init_subclass__(**options)

    def __init__(self, **traits: Any) -> None:
        super().__init__(**{"_language": get_language()} | traits)

    def _still(self) -> dict[str, Any]:
        """What a stored notebook shows in the widget's place, by MIME type."""
        raise NotImplementedError

    def _repr_mimebundle_(self, **options: Any) -> Any:
        bundle, metadata = super()._repr_mimebundle_(**options) or ({}, {})
        with using(self._language):
            return {**bundle, **self._still(), "text/plain": repr(self)}, metadata
