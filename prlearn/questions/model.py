"""A question, as students and programs meet it."""

from dataclasses import dataclass
from typing import Any

from prlearn.language import tr, using
from prlearn.questions import marking
from prlearn.questions.chapters import chapter_of
from prlearn.questions.content import Content, Kind, exact
from prlearn.questions.verdict import Verdict


class Markdown(str):
    """Text that a notebook shows formatted."""

    def _repr_markdown_(self) -> str:
        return str(self)


@dataclass(frozen=True, kw_only=True, repr=False)
class Question:
    """One draw of a template, in the language it was made in. See `prlearn.question`."""

    id: str
    seed: int
    _section: str
    _title: str
    _language: str
    _content: Content

    @property
    def kind(self) -> Kind:
        return self._content.kind

    @property
    def chapter(self) -> int:
        return chapter_of(self._section)

    @property
    def prompt(self) -> str:
        return Markdown(self._content.prompt)

    @property
    def options(self) -> dict[str, str]:
        """Each option's text, by its letter. Empty unless the kind is choice or multi."""
        return dict(self._content.options)

    @property
    def answer(self) -> Any:
        """By kind: float, int, letter, frozenset of letters, bool, function or text."""
        if self.kind == "code":
            return self._model_solution()
        return self._as_answer(self._content.answer)

    @property
    def mistakes(self) -> dict[str, Any]:
        """The answer that each known mistake leads to, by the mistake's id."""
        return {slip.id: self._as_answer(slip.value) for slip in self._content.slips}

    def hint(self, number: int = 1) -> str:
        """The first hint, or the second."""
        if number not in (1, 2):
            with using(self._language):
                raise ValueError(tr("Ask for hint 1 or hint 2.", "提示只有两条，请传入 1 或 2。"))
        return Markdown(self._content.hints[number - 1])

    def solution(self) -> str:
        """The working, with this question's own numbers."""
        return Markdown(self._content.solution)

    def check(self, answer: object) -> Verdict:
        """Mark an answer: a value, text as a student would type it, or a function."""
        with using(self._language):
            return marking.mark(self._content, answer)

    def _as_answer(self, stored: Any) -> Any:
        match self.kind:
            case "number" | "count":
                number = exact(stored)
                return int(number) if self.kind == "count" and number % 1 == 0 else float(number)
            case "multi":
                return frozenset(stored)
            case "code":
                return self._replaying(stored)
        return stored

    def _model_solution(self) -> Any:
        namespace: dict[str, Any] = {}
        exec(self._content.source, namespace)  # the bank's own code, never a student's text
        return namespace[self._content.function]

    def _replaying(self, values: list[Any]) -> Any:
        """A function that gives a mistake's results on the question's cases."""

        def restored(value: Any) -> Any:
            if isinstance(value, list):
                return [restored(item) for item in value]
            return float(value) if isinstance(value, str) else value

        cases = [list(case.values()) for case in self._content.cases]
        return lambda *arguments: restored(values[cases.index(list(arguments))])

    def _text(self) -> str:
        """The prompt and its options, as Markdown."""
        options = "\n".join(f"- **{letter}.** {text}" for letter, text in self.options.items())
        return f"{self.prompt}\n\n{options}".strip()

    def _to_json(self) -> dict[str, Any]:
        return {
            "id": self.id,
            "seed": self.seed,
            "section": self._section,
            "title": self._title,
            "language": self._language,
            "content": self._content.to_json(),
        }

    @classmethod
    def _from_json(cls, data: dict[str, Any]) -> "Question":
        return cls(
            id=data["id"],
            seed=data["seed"],
            _section=data["section"],
            _title=data["title"],
            _language=data["language"],
            _content=Content.from_json(data["content"]),
        )

    def __repr__(self) -> str:
        return f"question({self.id!r}, seed={self.seed})"

    def _repr_mimebundle_(self, **options: Any) -> Any:
        from prlearn.questions.form import Form  # widgets load only when one is shown

        return Form(self)._repr_mimebundle_(**options)
