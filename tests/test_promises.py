"""What a release promises to every later one: students keep their notebooks, and teachers keys.

`promises.txt` lists the public names. The files in `formats/` were written by format 1 of each
kind. Never write them again: a new format gets new files beside them.
"""

import csv
import inspect
import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
import traitlets
import typer

import prlearn as pr
from prlearn import cli
from prlearn.questions.catalogue import templates
from prlearn.study.log import Log
from prlearn.study.review import open_mistakes
from prlearn.teach.grade import grade
from prlearn.teach.key import Key

PROMISES = Path(__file__).with_name("promises.txt")
FORMATS = Path(__file__).with_name("formats")
SEEDS = range(40)  # which mistakes a question has can depend on its draw


def signature(function):
    """Without annotations, whose text differs between Python versions."""
    parameters = inspect.signature(function).parameters.values()
    bare = [each.replace(annotation=each.empty) for each in parameters if each.name != "self"]
    return str(inspect.Signature(bare))


def members(name, kind, attributes=()):
    """What prlearn gives a class, leaving out whatever it inherits from a library."""
    own = [base for base in kind.__mro__ if base.__module__.startswith("prlearn")]
    for member in {*attributes, *(member for base in own for member in vars(base))}:
        if member.startswith("_"):
            continue
        value = getattr(kind, member, None)
        if isinstance(value, traitlets.TraitType):
            yield f"{name}.{member} trait"
        else:
            yield f"{name}.{member}{signature(value) if callable(value) else ''}"


def exported(module):
    for short in module.__all__:
        name, value = f"{module.__name__}.{short}", getattr(module, short)
        if inspect.ismodule(value):
            yield name
            yield from exported(value)
        elif inspect.isclass(value):
            yield name + signature(value.__init__)
            yield from members(name, value)
        else:
            yield name + signature(value)


def returned():
    """The members of what public calls give back. These classes' own names are not promised."""
    truth, scores = [1, 0, 1, 0], [0.9, 0.6, 0.4, 0.1]
    swept, matrix = pr.sweep(truth, scores), pr.ConfusionMatrix([[3, 1], [2, 4]], labels=["a", "b"])
    question = pr.question("precision_from_matrix", seed=1)
    results = {
        "Confusion": swept.at(0.5),
        "ConfusionMatrix": matrix,
        "ConfusionMatrix.macro": matrix.macro,
        "ConfusionMatrix.micro": matrix.micro,
        "ConfusionMatrix.weighted": matrix.weighted,
        "macro()": pr.macro([swept.at(0.5)]),
        "micro()": pr.micro([swept.at(0.5)]),
        "sweep()": swept,
        "sweep().best_f()": swept.best_f(),
        "question()": question,
        "question().check()": question.check(0),
    }
    for name, result in results.items():
        yield from members(f"prlearn.{name}", type(result), getattr(result, "__dict__", ()))


def flags(name, command):
    yield name
    arguments = [each for each in command.params if each.param_type_name == "argument"]
    for place, argument in enumerate(arguments, start=1):
        yield f"{name} argument {place} {argument.metavar}{' required' * argument.required}"
    for option in command.params:
        if option not in arguments:
            takes = "" if option.is_flag else " VALUE..." if option.multiple else " VALUE"
            yield from (
                f"{name} {flag}{takes}{' required' * option.required}" for flag in option.opts
            )
    for short, subcommand in getattr(command, "commands", {}).items():
        yield from flags(f"{name} {short}", subcommand)


def questions():
    for name, template in templates().items():
        yield f"question {name}"
        for seed in SEEDS[:3] if template.sheet_only else SEEDS:  # real data is slow
            yield from (f"question {name} {slip.id}" for slip in template.content(seed).slips)


@pytest.fixture(scope="module")
def offered():
    commands = flags("command prlearn", typer.main.get_command(cli._app))
    return {*exported(pr), *returned(), *commands, *questions()}


@pytest.fixture(scope="module")
def promised():
    return set(PROMISES.read_text(encoding="utf-8").splitlines())


def test_nothing_promised_has_gone_or_changed(offered, promised):
    if broken := sorted(promised - offered):
        pytest.fail("\n".join(["People's files rely on these. Bring them back:", *broken]))


def test_everything_public_is_listed(offered, promised):
    if new := sorted(offered - promised):
        pytest.fail("\n".join([f"Make these private, or add them to {PROMISES.name}:", *new]))


def test_a_format_1_progress_file_opens_whole_and_can_grow(tmp_path, monkeypatch):
    monkeypatch.setenv("PRLEARN_HOME", str(tmp_path))
    with closing(sqlite3.connect(tmp_path / "progress.sqlite3")) as database:
        database.executescript((FORMATS / "progress-1.sql").read_text(encoding="utf-8"))
        stored = [json.loads(row[0]) for row in database.execute("SELECT question FROM attempts")]
    log = Log()
    attempts = log.attempts()
    assert log.problem is None
    assert [(each.in_exam, each.verdict.status, each.verdict.mistake) for each in attempts] == [
        (False, "wrong", "precision_recall_swapped"),
        (False, "correct", None),
        (True, "correct", None),
    ]
    for attempt, question in zip(attempts, stored, strict=True):
        assert_whole(attempt.question, question)
        assert attempt.question.check(attempt.answer).status == attempt.verdict.status
    assert [each.question.id for each in open_mistakes(attempts)] == ["precision_from_matrix"]

    first = attempts[0]
    log.record("again", first.question, first.answer, first.verdict, in_exam=False)
    assert len(Log().attempts()) == 4


def assert_whole(question, stored):
    """Nothing stored is lost, though a later release may add to it."""
    loaded = question._to_json()
    assert loaded.pop("content").items() >= stored.pop("content").items()
    assert loaded.items() >= stored.items()


def test_a_format_1_key_opens_whole():
    key = Key.load(FORMATS / "homework-1")
    assert (key.title, key.language, key.roster) == ("Week 1", "en", {"00123": "学生甲"})
    assert key.points == [1, 2, 4, 8, 16]
    stored = json.loads((FORMATS / "homework-1" / "key.json").read_bytes())["papers"]["00123"]
    for question, as_stored in zip(key.questions("00123"), stored, strict=True):
        assert_whole(question, as_stored)


def test_a_format_1_handout_gets_its_marks(tmp_path):
    """Question 3 is blank, question 4 gives recall for precision, and the rest are right."""
    folder = shutil.copytree(FORMATS / "homework-1", tmp_path / "homework")
    (folder / "submissions").mkdir()
    # It is not stored as .ipynb, which nbval would run.
    (folder / "handout.json").rename(folder / "submissions" / "00123.ipynb")
    grade(folder, folder / "submissions", out=None, run=True, trust_code=True)
    with (folder / "marks" / "marks.csv").open(encoding="utf-8-sig", newline="") as file:
        (row,) = csv.DictReader(file)
    assert (row["id"], row["status"], row["total"]) == ("00123", "marked", str(1 + 2 + 16))
    page = (folder / "marks" / "class.html").read_text(encoding="utf-8")
    assert "Precision and recall swapped" in page


def test_a_format_1_handout_still_checks_itself(capsys):
    handout = json.loads((FORMATS / "homework-1" / "handout.json").read_bytes())
    names = {}
    for cell in handout["cells"]:
        if cell["cell_type"] == "code":
            exec(cell["source"], names)
    assert capsys.readouterr().out == "Question 3: blank, or its cell has not been run.\n"
