"""The bank's templates, and drawing a question from one."""

import difflib
import importlib
import itertools
import pkgutil
import secrets
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import cache, cached_property
from numbers import Integral

from prlearn.language import get_language, tr, using
from prlearn.questions import bank
from prlearn.questions.chapters import chapter_of
from prlearn.questions.content import Content, exact, within
from prlearn.questions.draw import Draw, Redraw
from prlearn.questions.model import Question

MOST_DRAWS = 500
Writer = Callable[[Draw], Content]


@dataclass(frozen=True, kw_only=True)
class Template:
    id: str
    section: str
    level: int
    titles: tuple[str, str]
    sheet_only: bool
    write: Writer

    @property
    def chapter(self) -> int:
        return chapter_of(self.section)

    @property
    def title(self) -> str:
        return tr(*self.titles)

    @cached_property
    def sample(self) -> Content:
        """One draw, for what all draws share: the kind, and whether there is a figure."""
        return self.content(0)

    @cached_property
    def varies(self) -> bool:
        """Whether another seed gives another question, and not just another order of options."""
        with using("en"):
            draws = [self.content(seed) for seed in range(6)]
        return len({content.look() for content in draws}) > 1

    def content(self, seed: int) -> Content:
        draw = Draw(self.id, seed)
        for _ in range(MOST_DRAWS):
            with suppress(Redraw):
                content = self.write(draw)
                if slips_stand_apart(content):
                    return content
        raise RuntimeError(f"{self.id} found no numbers that keep its mistakes apart")


_registered: dict[str, Template] = {}


def template(
    english: str, chinese: str, *, section: str, level: int, sheet_only: bool = False
) -> Callable[[Writer], Writer]:
    """Add a function to the bank under its own name, with a title in both languages.

    `section` teaches it. `level` is 1 (warm-up), 2 or 3 (exam).
    A `sheet_only` task needs real data, so practice and homework leave it out.
    """

    def register(write: Writer) -> Writer:
        assert write.__name__ not in _registered, write.__name__
        _registered[write.__name__] = Template(
            id=write.__name__,
            section=section,
            level=level,
            titles=(english, chinese),
            sheet_only=sheet_only,
            write=write,
        )
        return write

    return register


@cache
def templates() -> dict[str, Template]:
    """Every template by id, in the order of the course."""
    for module in pkgutil.iter_modules(bank.__path__):
        importlib.import_module(f"{bank.__name__}.{module.name}")
    ordered = sorted(_registered.values(), key=lambda each: (each.chapter, each.level, each.id))
    return {each.id: each for each in ordered}


def nearest_id(mistyped: str) -> str:
    return difflib.get_close_matches(mistyped, templates(), n=1, cutoff=0)[0]


def question_ids(*, chapter: int | None = None) -> list[str]:
    """The id of every template, or of one chapter's."""
    listed = [each for each in templates().values() if not each.sheet_only]
    ids = [each.id for each in listed if chapter in (None, each.chapter)]
    if not ids:
        last = listed[-1].chapter
        raise ValueError(
            tr(
                f"Chapter {chapter!r} has no questions. Give a number from 1 to {last}.",
                f"第 {chapter!r} 章没有题目，请给出 1 到 {last} 之间的整数。",
            )
        )
    return ids


def question(question_id: str, *, seed: int | None = None) -> Question:
    """A question in the current language. The same seed gives the same numbers; none, new ones."""
    if question_id not in templates():
        nearest = nearest_id(str(question_id))
        raise ValueError(
            tr(
                f"There is no question {question_id!r}. The nearest is {nearest!r}; "
                "pr.question_ids() lists them all.",
                f"没有 {question_id!r} 这道题。最接近的是 {nearest!r}；"
                "pr.question_ids() 可以列出全部题目。",
            )
        )
    if seed is not None and not isinstance(seed, Integral):
        raise ValueError(tr("The seed must be a whole number.", "seed 必须是整数。"))
    seed = secrets.randbelow(10**6) if seed is None else int(seed)
    found = templates()[question_id]
    return Question(
        id=question_id,
        seed=seed,
        _section=found.section,
        _title=found.title,
        _language=get_language(),
        _content=found.content(seed),
    )


def slips_stand_apart(content: Content) -> bool:
    """Whether every answer can be told from every other, by twice the tolerance for numbers."""
    values = [content.answer, *content.also_right, *(slip.value for slip in content.slips)]
    if content.unit is None:
        return all(a != b for a, b in itertools.combinations(values, 2))
    return not any(
        within(a, b, 2 * max(content.margin(a), content.margin(b)))
        for a, b in itertools.combinations(map(exact, values), 2)
    )
