"""Cut the shipped Chinese font out of Noto Sans CJK: `python -m tools.subset_font FILE.ttc`."""

import sys
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTCollection

from prlearn.plots.style import CHINESE_FONT


def gb2312() -> str:
    """Both levels of GB2312 and its punctuation. Level 1 alone lacks 阈."""
    pairs = (bytes([row, cell]) for row in range(0xA1, 0xF8) for cell in range(0xA1, 0xFF))
    return "".join(pair.decode("gb2312", errors="ignore") for pair in pairs)


def main(collection: Path) -> None:
    fonts = TTCollection(collection)
    font = next(font for font in fonts if font["name"].getDebugName(1) == "Noto Sans CJK SC")
    subsetter = subset.Subsetter(subset.Options(layout_features=[], hinting=False))
    subsetter.populate(text=gb2312() + "—·" + "".join(map(chr, range(32, 127))))
    subsetter.subset(font)
    font.save(CHINESE_FONT)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
