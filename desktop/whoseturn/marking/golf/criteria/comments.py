"""The share of methods that have a comment, plain getters and setters aside."""

import re
from collections.abc import Sequence

from whoseturn.marking.kinds import Kind
from whoseturn.marking.verdict import MET, Verdict, at, failed
from whoseturn.programs.java.source import comments_in
from whoseturn.programs.java.tree import CLASSES, NAMES, Node

MOST_NAMED = 10
IDE_WORDS = re.compile(
    r"\bTODO\b|(?i:Auto-generated|the command line arguments|write your code here)"
)
CODE_LINE = re.compile(r"[=(+].*;\s*$|\)\s*\{\s*$|^\W*\}")


def judge_comments(files: Sequence[Node]) -> Verdict:
    """Give the share of methods with a comment above them, beside them or inside them."""
    methods = 0
    bare = []
    for file in files:
        starts = [found.start() for found in comments_in(file.source) if _explains(found[0])]
        for owner in file.find(*CLASSES):
            for method in owner.parts("METHOD"):
                if _is_plain(method):
                    continue
                methods += 1
                reach = _reach(method, owner)
                if not any(start in reach for start in starts):
                    bare.append((method, owner))
    if not bare:
        return MET
    reasons = []
    for method, owner in bare[:MOST_NAMED]:
        name = f"the constructor of {owner.name}" if method.name == "<init>" else method.name
        reasons.append(at(method, f"{name} has no comment that says what it does"))
    commented = methods - len(bare)
    count = f"{reasons[0].message} ({commented} of {methods} methods have one)"
    reasons[0] = reasons[0]._replace(message=count)
    return failed(Kind.COMMENTS, *(each._replace(weight=len(bare) / methods) for each in reasons))


def _explains(comment: str) -> bool:
    """Whether a comment has words of the student's, rather than old code or an IDE's."""
    for line in comment.removesuffix("*/").split("\n"):
        has_words = re.search(r"[^\W\d_]{2}", line)
        if has_words and not IDE_WORDS.search(line) and not CODE_LINE.search(line):
            return True
    return False


def _reach(method: Node, owner: Node) -> range:
    """Return where a method's comment may start: from the line after the last member's end."""
    text = method.source.text
    earlier = [each.end for each in owner.children if each.end <= method.start]
    previous_end = max([owner.start, *earlier])
    line_end = text.find("\n", previous_end, method.start)
    first = line_end if line_end >= 0 else previous_end
    if not earlier and not owner.is_written:  # the class of a compact source file
        first = 0
    last = text.find("\n", method.end)
    return range(first, last if last >= 0 else len(text))


def _is_plain(method: Node) -> bool:
    """Whether a method only returns a field, or only stores values in fields."""
    blocks = method.parts("BLOCK")
    if not blocks or method.name == "main":
        return False
    statements = blocks[0].children
    if [each.kind for each in statements] == ["RETURN"]:
        is_getter = method.name.startswith("get") and not statements[0].find("METHOD_INVOCATION")
        return is_getter or all(_only_fetches(each) for each in statements[0].children)
    return all(_only_stores(each) for each in statements)


def _only_fetches(value: Node) -> bool:
    """Whether a value is a field, or what a field is asked for, as in `queue.size()`."""
    if value.kind == "METHOD_INVOCATION" and value.receiver and not value.arguments:
        is_question = re.match("size|length|get|is", value.member) is not None
        return is_question and value.receiver.kind in NAMES
    return value.kind in NAMES


def _only_stores(statement: Node) -> bool:
    """Whether a statement is an assignment of a name or a literal."""
    assignments = statement.parts("ASSIGNMENT")
    if statement.kind != "EXPRESSION_STATEMENT" or not assignments:
        return False
    value = assignments[0].children[-1]
    return value.kind in NAMES or value.kind.endswith("LITERAL")
