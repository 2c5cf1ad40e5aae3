import json

import pytest

from prlearn.teach.seen import Seen


def test_the_file_has_a_version_and_a_newer_one_is_refused(tmp_path):
    file = tmp_path / "reviewed.json"
    Seen(tmp_path).save()
    Seen(tmp_path).save()
    assert json.loads(file.read_bytes())["format"] == 1
    file.write_text('{"format": 2}', encoding="utf-8")
    with pytest.raises(ValueError, match="newer"):
        Seen(tmp_path)
