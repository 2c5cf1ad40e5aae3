"""Practice, mock exams and saved progress. Put one on a cell's last line to show it."""

import lazy_loader

__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
