"""Bytes into text, for files that people save from Excel, Notepad and the like."""

import math

import charset_normalizer

# Text is rarely valid in these by chance, yet the best match can be another when little of it is
# outside ASCII. Each is read with the codec beside it, which extends it.
_STRICT = {"utf_8": "utf_8_sig", "gb2312": "gb18030"}


def encoding_of(data: bytes, *, western: str = "cp1252", most_noise: float = math.inf) -> str:
    """The codec that reads `data`. If none does, UTF-8, so that decoding raises the error."""
    matches = charset_normalizer.from_bytes(
        data, cp_isolation=[*_STRICT, "gb18030", "utf_16", western], threshold=most_noise
    )
    fitting = [name for match in matches for name in match.could_be_from_charset]
    strict = [codec for name, codec in _STRICT.items() if name in fitting]
    return [*strict, *fitting, "utf_8_sig"][0]


def encodable(text: str) -> str:
    """The text without halves of surrogate pairs, which no output file could hold."""
    return text.encode("utf-8", "replace").decode("utf-8")
