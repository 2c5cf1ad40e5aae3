"""Answers as students type them. What cannot be read is never marked wrong."""

import math
import numbers
import re
import unicodedata
from collections.abc import Mapping
from decimal import Decimal

import numpy as np

from prlearn.language import tr
from prlearn.questions.arithmetic import calculate
from prlearn.questions.content import Number, Unit, exact

LONGEST = 200
UNDEFINED = {"undefined", "not defined", "nan", "无定义", "未定义", "没有定义", "无意义"}
FLAG_NOTHING = {"inf", "infinity", "∞", "flag nothing", "全部判为反例"}
TRUE = {"true", "t", "yes", "y", "right", "correct", "对", "对的", "正确", "是", "真", *"√✓✔"}
FALSE = {"false", "f", "no", "n", "wrong", "incorrect", "x", *"×✗✘"}
FALSE |= {"错", "错的", "错误", "不对", "不正确", "否", "假"}

_SYMBOLS = str.maketrans("×·÷⁄−–。[]{}", "**//--.()()")
_REWRITES = [
    (r"\\[dt]?frac ?(\d) ?(\d)", r"(\1/\2)"),
    (r"\\times|\\cdot|(?<=[\d)]) ?x ?(?=[\d(])", "*"),
    (r"\\div", "/"),
    (r"\\%| ?per ?cent", "%"),
    (r"\\left|\\right", ""),
    (r"\^", "**"),
    (r"((?:\d+\.?\d*|\.\d+)) ?%", r"(\1/100)"),
    (r"(?<=[\d)]) ?\(", "*("),
]
_LATEX_FRACTION = re.compile(r"\\[dt]?frac ?\{([^{}]*)\} ?\{([^{}]*)\}")
# A word after a count, as in "12 emails", unless it would change the number.
_UNIT_WORD = re.compile(
    r"(?<=\d)(?: ?[个封人条元张件次名位篇只例份笔对]"
    r"| (?!hundred|thousand|\w+illion|dozen|per)[a-z]{4,})$"
)


class Unreadable(ValueError):
    """The message tells the student what to type instead."""


def is_blank(answer: object) -> bool:
    if isinstance(answer, str):
        return answer.strip() in ("", "...", "…", "……")
    is_collection = isinstance(answer, list | tuple | set | frozenset)
    return answer is None or answer is ... or (is_collection and not answer)


def read_number(answer: object, unit: Unit | None) -> Number:
    try:
        if isinstance(answer, str):
            value = _typed_number(_tidy(answer), unit)
        elif isinstance(answer, numbers.Real | Decimal) and not isinstance(answer, bool):
            value = exact(answer)
        elif isinstance(answer, np.ndarray) and answer.size == 1:
            value = read_number(answer.item(), unit)
        else:
            raise ValueError("not a number")
        if math.isinf(value) and unit != "threshold":
            raise ValueError("not finite")
    except (ValueError, OverflowError):
        raise Unreadable(
            tr(
                "That could not be read as a number. Type a whole number, a decimal, a fraction "
                "or a percentage, or the word undefined.",
                "没能把它读成一个数。请输入整数、小数、分数或百分数，或者输入“无定义”。",
            )
        ) from None
    return value


def is_plain_decimal(answer: object) -> bool:
    """Whether the answer is a bare number, with no arithmetic and no percent sign."""
    if isinstance(answer, str):
        return re.fullmatch(r"[\d.,。]+", _after_equals(_tidy(answer))) is not None
    return isinstance(answer, int | float | np.number)


def read_truth(answer: object) -> bool:
    word = _tidy(answer) if isinstance(answer, str | bool | np.bool_) else ""
    if word not in TRUE | FALSE:
        raise Unreadable(tr("Answer true or false.", "请回答“对”或“错”。"))
    return word in TRUE


def read_letters(answer: object, options: Mapping[str, str], *, several: bool) -> str:
    """The chosen options' letters, in order."""
    if isinstance(answer, list | tuple | set | frozenset):
        answer = ",".join(map(str, answer))
    text = _tidy(answer) if isinstance(answer, str) else ""
    letters = set(re.sub(r"\band\b|\boptions?\b|选项?|[和与及\s,、;/&+().]", "", text).upper())
    if not letters <= set(options):
        # Perhaps the option was copied out, with or without its letter.
        letters = {k for k, o in options.items() if text in (_plain(o), _plain(f"{k}. {o}"))}
    if not letters or (len(letters) > 1 and not several):
        choices = ", ".join(options)
        if several:
            raise Unreadable(
                tr(f"Give one or more of {choices}.", f"请从 {choices} 中选出一项或多项。")
            )
        raise Unreadable(tr(f"Give one letter out of {choices}.", f"请从 {choices} 中选出一项。"))
    return "".join(sorted(letters))


def _tidy(answer: object) -> str:
    if len(text := str(answer)) > LONGEST:
        raise Unreadable(
            tr(f"An answer has at most {LONGEST} characters.", f"答案不能超过 {LONGEST} 个字符。")
        )
    return _plain(text)


def _plain(text: str) -> str:
    # NFKC would turn 2² into 22, and 1½ into 11/2.
    text = re.sub("[⁰¹²³⁴-⁹]+", lambda power: f"^{power[0]}", text)
    text = re.sub(r"(\d+)([¼-¾⅐-⅞])", r"(\1+\2)", text)
    words = unicodedata.normalize("NFKC", text).lower().split()
    return " ".join(words).strip("\"'“”‘’`$¥ ").rstrip(".。! ")


def _after_equals(text: str) -> str:
    return re.split(r"=|≈|\\approx", text)[-1].strip().removeprefix("约")


def _typed_number(text: str, unit: Unit | None) -> Number:
    text = _after_equals(text)
    if text in UNDEFINED | FLAG_NOTHING:
        return math.nan if text in UNDEFINED else math.inf
    if unit in ("count", "cost"):
        text = re.sub(r"(?<=\d),(?=\d{3}(?!\d))", "", _UNIT_WORD.sub("", text))
    while _LATEX_FRACTION.search(text):
        text = _LATEX_FRACTION.sub(r"((\1)/(\2))", text)
    text = text.translate(_SYMBOLS).replace(",", ".")
    for pattern, replacement in _REWRITES:
        text = re.sub(pattern, replacement, text)
    return calculate(text)
