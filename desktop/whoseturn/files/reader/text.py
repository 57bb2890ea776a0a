"""Step 1 of reading: bytes to text."""

import math
import re

from charset_normalizer import CharsetMatch, from_bytes

from whoseturn.errors import UnreadableError, brief
from whoseturn.files.reader.report import Report

# The likeliest come first. Any bytes at all are Latin-1, so there is always a match.
ENCODINGS = ["utf_8", "cp1252", "latin_1", "utf_16", "utf_16_le", "utf_16_be"]
ENCODINGS += ["utf_32", "utf_32_le", "utf_32_be"]
# Read a byte at a time, these would be "Ã©" and the like, which nobody writes.
UTF_8_LETTER = rb"[\xc3-\xc5\xce-\xd1\xd8][\x80-\xbf]|\xe1[\xba\xbb]|([\xe3-\xed][\x80-\xbf]{2}){2}"

# What people pick by mistake, known by how it starts.
OTHER_FORMATS = {
    r"\{\\rtf": "rich text; save it as plain text (in TextEdit: Format > Make Plain Text)",
    r"<(!doctype|html|head|body|table|meta|\?xml)": "a web page; save just the text in it",
    r'\{\s*"|\[\s*["\[{]': "JSON, perhaps a saved game; expected a plain text list",
    "%PDF": "a PDF; copy its text into a plain text file",
    "ÐÏ\x11à": "an old or locked Office file; save it as .xlsx or .csv",
}


def text_of(content: bytes) -> tuple[str, str]:
    """Return the text of a file's bytes, and the name of their encoding."""
    # With a threshold, the library gives up on text that is mostly punctuation, as tables are.
    matches = from_bytes(content, cp_isolation=ENCODINGS, threshold=math.inf)
    # It files a match under another that it takes for the same text, and not always rightly.
    filed = [other for match in matches for other in match.submatch]
    best = min([*matches, *filed], key=_rank)
    return str(best), best.encoding


def refuse_garbled(content: bytes, encoding: str, name: str) -> None:
    """Refuse a file whose accented letters would come out as nonsense."""
    if encoding in ("cp1252", "latin_1") and re.search(UTF_8_LETTER, content):
        cause = "this is UTF-8 with a stray byte in it, which garbles the names; save it again"
        raise UnreadableError(name, cause)


def _rank(match: CharsetMatch) -> tuple[bool, int, int]:
    """Prefer few NULs, then the most ASCII. The library's own order needs a longer text."""
    text = str(match)
    is_wide = text.count("\0") > text.count("\n") / 2  # as UTF-16 is, read a byte at a time
    return is_wide, -len(text.encode("ascii", "ignore")), ENCODINGS.index(match.encoding)


def decode(content: bytes, report: Report) -> str:
    """Return a list's text, with every kind of line end as a newline."""
    text, encoding = text_of(content)
    refuse_garbled(content, encoding, report.name)
    for start, what in OTHER_FORMATS.items():
        if re.match(start, text.lstrip(), re.IGNORECASE):
            raise report.refusal(f"this is {what}")
    if encoding == "cp1252" and (word := re.search(r"\w{0,20}[^\x00-\x7f]\w{0,20}", text)):
        report.note(f'not UTF-8, so read as Windows-1252: check "{brief(word[0])}"', 0, False)
    for line_end in ("\r\r\n", "\r\n", "\r", "\v", "\x85", "\u2028", "\u2029"):
        text = text.replace(line_end, "\n")
    text = text.rstrip("\x1a")  # the end-of-file mark of old Windows tools
    if odd := re.search("[\x00-\x08\x0e-\x1f\x80-\x9f\ufffd]", text):
        cause = "this is not plain text, or has lost a letter; save it as UTF-8"
        raise report.refusal(cause, text.count("\n", 0, odd.start()) + 1)
    return text
