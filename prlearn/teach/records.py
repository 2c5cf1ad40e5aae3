"""What passes from one step of marking to the next: a file, its reading, its run, its marks."""

from dataclasses import dataclass, field
from typing import Any, Literal

from prlearn.questions.functions import Result
from prlearn.questions.model import Question
from prlearn.questions.verdict import Verdict

Status = Literal["marked", "missing", "unreadable", "review"]


@dataclass(frozen=True)
class Submitted:
    """One file of the download."""

    path: str  # inside the download, joined by "/" through nested zips
    data: bytes = b""  # loaded only for what may be a notebook
    problem: str | None = None  # why it cannot be marked: a PDF, a broken or encrypted zip


@dataclass(frozen=True, kw_only=True)
class Reading:
    """What a notebook says without being run. Questions are numbered from 1."""

    student_id: str | None = None  # as typed in the notebook
    paper: str | None = None  # whose handout it was, if its metadata survives
    assignment: str | None = None
    answers: dict[int, object] = field(default_factory=dict)  # ready for Question.check
    to_run: list[int] = field(default_factory=list)  # answered by code: the rest are blank
    cells: list[str] = field(default_factory=list)  # the code cells, made ready to run


@dataclass(frozen=True, kw_only=True)
class Run:
    """What a notebook's code gave, by name (`answer_3`, or a function's)."""

    values: dict[str, Any] = field(default_factory=dict)  # ready for Question.check
    results: dict[str, list[Result]] = field(default_factory=dict)  # ready for functions.judge
    lost: dict[str, str] = field(default_factory=dict)  # why a name has neither, for the student
    limits: list[str] = field(default_factory=list)  # each limit that was hit, for the instructor


@dataclass(frozen=True, kw_only=True)
class Mark:
    """One question of one student's paper."""

    question: Question
    answer: str  # as the student gave it
    verdict: Verdict
    points: float
    overridden: bool = False


@dataclass(frozen=True, kw_only=True)
class Row:
    """A line of the marks: a student, or a file that belongs to nobody known."""

    id: str
    name: str
    status: Status
    reason: str = ""
    note: str = ""  # the instructor's, from overrides.csv
    file: str = ""  # the one that counts
    other_files: list[str] = field(default_factory=list)
    marks: list[Mark] = field(default_factory=list)  # empty when missing or unreadable
    total: float | None = None
