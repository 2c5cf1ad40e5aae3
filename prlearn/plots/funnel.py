"""A two-stage recommender as a funnel."""

import numpy as np
from matplotlib.axes import Axes

from prlearn.language import tr
from prlearn.plots import style

_PER_ROW = 17


def draw_funnel(sizes: tuple[int, int, int], liked: tuple[int, int, int], ax: Axes) -> None:
    """The catalogue, the candidates and the top k, with a diamond for each liked item in them."""
    (items, candidates, k), (wanted, kept, hits) = sizes, liked
    titles = [
        tr(f"Catalogue: {items:,}", f"全部物品：{items:,}"),
        tr(f"Candidates: {candidates:,}", f"候选：{candidates:,}"),
        tr(f"Top {k}", f"前 {k} 个"),
    ]
    recall = tr("Recall", "查全率")
    precision = tr(f"Precision at {k}", f"P@{k}")
    notes = [
        tr(f"The user would like {wanted} items", f"用户会喜欢其中 {wanted} 件"),
        f"{recall} = {kept}/{wanted} = {kept / wanted:.2f}\n"
        + tr("The final recall cannot exceed this", "这是最终查全率的上限"),
        f"{precision} = {hits}/{k} = {hits / k:.2f}\n"
        f"{recall} = {hits}/{wanted} = {hits / wanted:.2f}",
    ]
    colour = style.OUTCOME["tp"]
    half_widths = [1, 0.72, 0.46, 0.4]
    for tier, (title, note, count) in enumerate(zip(titles, notes, liked, strict=True)):
        above, below = half_widths[tier : tier + 2]
        heights = [tier, tier, tier + 0.95, tier + 0.95]
        ax.fill([-above, above, below, -below], heights, color=colour, alpha=0.1 + tier / 16, lw=0)
        ax.text(0, tier + 0.2, title, ha="center", va="center", weight="bold")
        row, column = np.divmod(np.arange(count), _PER_ROW)
        across = (column - (min(count, _PER_ROW) - 1) / 2) * 0.046
        ax.plot(across, tier + 0.46 + row * 0.16, style.POSITIVE_MARKER, color=colour, ms=4)
        ax.text(1.08, tier + 0.47, note, va="center", linespacing=1.6)
    ax.set(xlim=(-1.02, 2.4), ylim=(3, -0.05))
    ax.set_axis_off()
