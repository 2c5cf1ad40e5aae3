"""Reading an explorer's numbers off the screen."""

import math

from playwright.sync_api import expect

CELLS = ("tp", "fp", "fn", "tn")


def shown(explorer, name):
    return explorer.locator(f'[data-value="{name}"]')


def expect_rate(explorer, name, value, digits=3, undefined="undefined"):
    text = undefined if math.isnan(value) else f"{value:.{digits}f}"
    expect(shown(explorer, name)).to_have_text(text)


def expect_confusion(explorer, confusion, metrics=("precision", "recall"), undefined="undefined"):
    for cell in CELLS:
        expect(shown(explorer, cell)).to_have_text(f"{getattr(confusion, cell):,}")
    for name in metrics:
        expect_rate(explorer, name, getattr(confusion, name), undefined=undefined)
