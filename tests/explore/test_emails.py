import numpy as np
import pytest

import prlearn as pr
from prlearn.language import using


def test_email_numbers_are_kept_in_order_once_each_as_plain_integers():
    explorer = pr.explore.FlipEmails()
    assert explorer.flagged == [1, 2, 8]
    explorer.flagged = list(np.array([9, 3, 3]))
    assert repr(explorer.flagged) == "[3, 9]"


@pytest.mark.parametrize("number", [0, 11, 2.5, "3", True, np.True_])
@pytest.mark.parametrize(("name", "trait"), [("SortEmails", "placed"), ("FlipEmails", "flagged")])
def test_anything_but_an_email_number_is_refused(name, trait, number):
    explorer = getattr(pr.explore, name)()
    with using("en"), pytest.raises(ValueError, match="from 1 to 10"):
        setattr(explorer, trait, [number])
