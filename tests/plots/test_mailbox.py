import pytest
from matplotlib.figure import Figure

import prlearn as pr


def test_every_email_is_drawn_once_and_flagged_mail_lies_to_the_right():
    ax = Figure().subplots()
    truth = ["spam"] * 4 + ["real"] * 6
    predictions = ["spam"] + ["real"] * 3 + ["spam"] * 2 + ["real"] * 4
    pr.plots.mailbox(truth, predictions, positive="spam", ax=ax)
    places = {
        marks.get_gid(): {tuple(path.vertices[0]) for path in marks.get_paths()}
        for marks in ax.collections
    }
    drawn = {cell: len(spots) for cell, spots in places.items()}
    assert drawn == {"tp": 1, "fn": 3, "fp": 2, "tn": 4}
    assert max(places["fn"] | places["tn"]) < min(places["tp"] | places["fp"])


def test_too_many_emails_point_to_the_matrix():
    with pytest.raises(ValueError, match="confusion_matrix"):
        pr.plots.mailbox([0, 1] * 3000, [0] * 6000)
