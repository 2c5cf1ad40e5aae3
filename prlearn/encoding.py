"""Bytes into text, for files that people save from Excel, Notepad and the like."""

import math

import charset_normalizer


def encoding_of(data: bytes, *, western: str = "cp1252", most_noise: float = math.inf) -> str:
    """The codec that reads `data`. If none does, UTF-8, so that decoding raises the error."""
    matches = charset_normalizer.from_bytes(
        data, cp_isolation=["utf_8", "gb18030", "utf_16", western], threshold=most_noise
    )
    fitting = [name for match in matches for name in match.could_be_from_charset]
    # The best match can be another even for valid UTF-8, which text rarely is by chance.
    return fitting[0] if fitting and "utf_8" not in fitting else "utf_8_sig"


def encodable(text: str) -> str:
    """The text without halves of surrogate pairs, which no output file could hold."""
    return text.encode("utf-8", "replace").decode("utf-8")
