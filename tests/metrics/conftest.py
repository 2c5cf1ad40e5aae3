import html
import re

import pytest

from prlearn.language import using


@pytest.fixture(autouse=True)
def english():
    with using("en"):
        yield


@pytest.fixture
def shown():
    """The text that a notebook shows for a result, with a bar between table cells."""

    def text(result):
        markup = re.sub(r"</t[hd]>", "|", result._repr_html_())
        return html.unescape(re.sub(r"<[^>]+>", "", markup))

    return text
