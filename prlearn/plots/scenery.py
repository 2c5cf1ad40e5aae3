"""The outlines of the pond, the fish and the bucket, for both the figure and the explorer.

Lengths are in the explorer's SVG units, with y pointing down.
"""

from typing import NamedTuple

import numpy as np
from matplotlib.path import Path
from numpy.typing import ArrayLike

POND_WIDTH, BUCKET_WIDTH, HEIGHT = 520, 200, 340


class Shape(NamedTuple):
    path: Path
    fill: str
    edge: str = "none"


def _rounded(corners: ArrayLike) -> Path:
    """A closed curve that rounds off each corner. A corner given twice stays sharp."""
    points = np.reshape(corners, (-1, 2))
    middles = (points + np.roll(points, -1, axis=0)) / 2
    vertices = np.vstack([middles[-1], np.hstack([points, middles]).reshape(-1, 2)])
    return Path(vertices, [Path.MOVETO] + [Path.CURVE3] * (len(vertices) - 1))


def _oval(x: float, y: float, across: float, down: float, *, ripple: float = 0) -> Path:
    angles = np.linspace(0, 2 * np.pi, 20, endpoint=False)
    reach = 1 + ripple * (np.sin(5 * angles + 1) - np.cos(4 * angles))
    return _rounded(np.c_[x + across * reach * np.cos(angles), y + down * reach * np.sin(angles)])


def _lily_pad(x: float, y: float, radius: float, notch: float) -> Shape:
    angles = notch + np.linspace(0.3, 2 * np.pi - 0.3, 14)
    rim = np.c_[x + radius * np.cos(angles), y + 0.75 * radius * np.sin(angles)]
    return Shape(_rounded([(x, y), (x, y), rim[0], *rim, rim[-1]]), "#62ad6b", "#3c8349")


def _reed(x: float, y: float, height: float, lean: float) -> list[Shape]:
    tip, leaf = (x + lean, y - height), (x - 2 * lean - 6, y - 0.7 * height)
    return [
        Shape(_rounded([(x - 2, y), (x + 2, y), tip, tip]), "#4b8040"),
        Shape(_rounded([(x - 3, y), (x + 4, y - 8), leaf, leaf]), "#6a9c4c"),
        Shape(_oval(x + 0.85 * lean, y - 0.85 * height, 3, 9), "#7d5230"),
    ]


POND = [
    Shape(_rounded(np.repeat([(0, 0), (520, 0), (520, 340), (0, 340)], 2, axis=0)), "#d3e6b5"),
    Shape(_oval(260, 170, 260, 167, ripple=0.02), "#eadfb8"),
    Shape(_oval(260, 170, 251, 159, ripple=0.02), "#bfe4f0", "#8fc3d6"),
    Shape(_oval(225, 172, 185, 120, ripple=0.03), "#aedbec"),
    _lily_pad(42, 186, 17, 0.4),
    _lily_pad(40, 143, 13, 5.2),
    _lily_pad(104, 72, 18, 1.0),
    _lily_pad(98, 267, 16, 5.0),
    Shape(_oval(99, 68, 7, 6, ripple=0.3), "#f7c1d9", "#d9799f"),
    Shape(_oval(99, 68, 2, 2), "#f5cf3d"),
    *_reed(446, 300, 50, -4),
    *_reed(460, 308, 68, 2),
    *_reed(474, 296, 58, 5),
    *_reed(489, 306, 74, 3),
    *_reed(503, 298, 52, 6),
]

# Both fish face right, with their middle at the origin.
CARP = [
    Shape(_rounded([-8, 0, -21, -10, -21, -10, -16, 0, -21, 10, -21, 10]), "#d9731a", "#8a4a0c"),
    Shape(_rounded([-8, -4, -6, -13, 5, -14, 8, -5]), "#d9731a", "#8a4a0c"),
    Shape(_rounded([-3, 6, -4, 13, -4, 13, 6, 7]), "#d9731a", "#8a4a0c"),
    Shape(_rounded([-16, 0, -3, -10, 11, -10, 22, 1, 11, 10, -3, 10]), "#f7b538", "#8a4a0c"),
    Shape(_rounded([8, -5, 8, -5, 4, 0, 8, 6, 8, 6, 6, 0]), "#b3651a"),
    Shape(_oval(12.5, -2, 1.7, 1.7), "#222222"),
]
MINNOW = [
    Shape(_rounded([-8, 0, -18, -6, -18, -6, -14, 0, -18, 6, -18, 6]), "#8796a5", "#465563"),
    Shape(_rounded([-3, -2, -4, -8, -4, -8, 4, -3]), "#8796a5", "#465563"),
    Shape(_rounded([-16, 0, -2, -4.5, 10, -5, 20, 0, 10, 5, -2, 4.5]), "#dde4ea", "#465563"),
    Shape(_oval(0, 0.3, 8, 0.8), "#8796a5"),
    Shape(_oval(11.5, -0.8, 1.3, 1.3), "#222222"),
]

_HANDLE_OUTSIDE = [12, 106, 12, 106, 22, 24, 178, 24, 188, 106, 188, 106]
_HANDLE_INSIDE = [183, 106, 174, 29, 26, 29, 17, 106]
_PAIL = [10, 104, 10, 104, 190, 104, 190, 104, 174, 312, 171, 332, 29, 332, 26, 312]
BUCKET = [
    Shape(_rounded(_HANDLE_OUTSIDE + _HANDLE_INSIDE), "#71808d"),
    Shape(_oval(100, 27, 22, 6), "#a9743f", "#7d5230"),
    Shape(_rounded(_PAIL), "#d6edf5", "#71808d"),
    Shape(_oval(100, 104, 94, 13), "#aab6c0", "#71808d"),
    Shape(_oval(100, 104, 86, 8), "#7f8e9b"),
]


def _places_in_bucket(across: int) -> list[tuple[float, float, float]]:
    return [
        (100 + (column - (across - 1) / 2) * (138 + 4 * row) / across, y, 3.2 / across)
        for row, y in enumerate(np.linspace(309, 138, 2 * across).tolist())
        for column in range(across)
    ]


# The (x, y, scale) of each fish, from the bottom up. A larger catch is drawn smaller.
PACKINGS = [_places_in_bucket(across) for across in (3, 4, 5)]
