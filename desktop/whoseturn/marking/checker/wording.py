"""The words of one print statement, and the few labels that are read in them.

A label never says what a number is if the sums can. It only helps to name a number that is wrong.
"""

import re
from enum import Enum
from itertools import groupby

NAME = "\0"  # stands for a player's name
NUMBER = "9"  # stands for any number
REACH = 32  # how many letters on each side of a number can be its label

Shape = tuple[str, ...]


class Label(Enum):
    """What a number is called. Each value is a pattern, in which @ stands for the number."""

    OVER_PAR = r"@ ?(strokes? |shots? )?(over|above)\b|\b(over|above)( par)?( by|:) ?@"
    UNDER_PAR = r"@ ?(strokes? |shots? )?(under|below)\b|\b(under|below)( par)?( by|:) ?@"
    PAR = r"par( is| of)?\W{0,3}@"
    HOLE = r"hole( number)?[ #-]{0,2}@|(?<!to )(?<!from )(?<!the )hole\W{0,3}@"
    STROKES = r"@ ?(stroke|turn|shot|swing|hit|trie)|((stroke|turn)s?( taken)?|\bin)\W{0,3}@"
    TO_GO = r"@ ?(y\w*)? ?(to go|left|remain|away)|(remaining|left|to ?go)\W{0,3}@"


class Wording:
    """One print statement: a line, or one player's part of it, without its name and numbers.

    "Ada hits it 75 yards" and "Ben hits it 120 yards" have the same wording. The places of its
    numbers are its slots, counted from 0.
    """

    def __init__(self, words: str) -> None:
        """Study words that have NAME for the name and NUMBER for each number."""
        self.words = words = words.lower()
        self.labels = [_label(words, found.start()) for found in re.finditer(NUMBER, words)]
        # The words that lead up to each number, from the name or the number before.
        pieces = [piece.rpartition(NAME)[2] for piece in words.split(NUMBER)]
        self.lead_ups = [tuple(re.findall(r"\w+", piece)) for piece in pieces]
        before_name, _, after_name = words.partition(NAME)
        self.says_order = bool(re.search(r"order|queue|line.?up", before_name))
        # The entries of a list, and the cards after each hole, are alike but for their separators,
        # their plurals, and how many numbers they have.
        singular = [word.rstrip("s") for word, _ in groupby(re.findall(r"\w+", after_name))]
        self.shape = (re.sub("9(st|nd|rd|th)", NUMBER, before_name), *singular)

    def says(self, pattern: str) -> bool:
        """Whether the words hold this pattern."""
        return bool(re.search(pattern, self.words))


def _label(words: str, at: int) -> Label | None:
    """Return the label of the number at this place in the words, if it has one."""
    around = words[max(0, at - REACH) : at] + "@" + words[at + 1 : at + REACH]
    return next((label for label in Label if re.search(label.value, around)), None)
