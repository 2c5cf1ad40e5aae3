from tests.questions.reading import draws

CLAIMS = {
    "never lowers precision": False,
    "can lower both": True,
    "never raises precision": False,
    "can raise both": True,
    "never raises recall": True,
    "can add false alarms": False,
    "always raises recall": False,
    "no gain in recall": True,
}
JOBS = {
    "weights": "training",
    "which words": "training",
    "between the thresholds": "validation",
    "two fitted models": "validation",
    "finished filter": "test",
    "a customer": "test",
}


def test_claim_about_moving_threshold():
    for q in draws("claim_about_moving_threshold"):
        assert [q.answer] == [truth for claim, truth in CLAIMS.items() if claim in q.prompt]


def test_data_split_for_the_job():
    for q in draws("data_split_for_the_job"):
        (part,) = (part for job, part in JOBS.items() if job in q.prompt)
        assert q.options[q.answer] == f"The {part} data"
