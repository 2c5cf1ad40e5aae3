"""The course's figures. Each function draws one; end the cell with `plt.show()`."""

import lazy_loader

__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
