import pytest
from playwright.sync_api import expect

import prlearn as pr
from tests.browser.screen import expect_confusion
from tools.browser import drag

CELLS = ["import prlearn as pr\npond = pr.explore.Pond()\npond"]
FIRST_CAST = pr.Confusion(tp=3, fp=7, fn=17, tn=23)


def spot(x, y):
    return x / 520, y / 340


@pytest.fixture
def pond(notebook):
    notebook.python(after="pond.centre, pond.radius, pond.extra_minnows = (315, 140), 73, 0")
    explorer = notebook.explorer(0)
    expect_confusion(explorer, FIRST_CAST)
    return explorer


def expect_catch(pond, confusion):
    expect_confusion(pond, confusion, ["precision", "recall", "accuracy"])
    expect(pond.locator(".pr-bucket .pr-carp")).to_have_count(confusion.tp)
    expect(pond.locator(".pr-bucket .pr-minnow")).to_have_count(confusion.fp)


@pytest.mark.parametrize("touch", [False, True])
def test_moving_and_resizing_the_net_reaches_the_goal(notebook, pond, touch):
    water = pond.locator(".pr-pond")
    drag(water, spot(335, 140), spot(150, 185), touch=touch)
    expect(pond.get_by_role("status")).not_to_contain_text("Goal reached")
    # The handle lies on the rim, towards the bottom right corner.
    drag(water, spot(198, 212), spot(245, 231), touch=touch)
    expect_catch(pond, pr.Confusion(tp=16, fp=4, fn=4, tn=26))
    expect(pond.get_by_role("status")).to_contain_text("Goal reached")
    assert notebook.python("[*pond.centre, pond.radius]") == pytest.approx([130, 185, 124], abs=2)


def test_keys_move_and_resize_the_net(pond):
    for key in ["ArrowLeft"] * 6 + ["ArrowDown"] * 2 + ["+", "+", "+", "-"]:
        pond.locator(".pr-pond").press(key)
    expect_catch(pond, pr.explore.Pond(centre=(285, 150), radius=83).confusion)


def test_the_rod_the_wide_net_and_an_empty_bucket(notebook, pond):
    pond.get_by_role("button", name="Careful rod").click()
    expect_catch(pond, pr.Confusion(tp=2, fp=0, fn=18, tn=30))
    pond.get_by_role("button", name="Wide net").click()
    expect_catch(pond, pr.Confusion(tp=20, fp=30, fn=0, tn=0))
    notebook.python(after="pond.centre, pond.radius = (0, 0), 15")
    expect_catch(pond, pr.Confusion(tp=0, fp=0, fn=20, tn=30))


def test_minnows_in_the_reeds_move_only_accuracy(pond):
    pond.get_by_role("slider", name="Minnows in the reeds").press("End")
    expect_catch(pond, pr.Confusion(tp=3, fp=7, fn=17, tn=1023))
