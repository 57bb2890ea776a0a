"""Putting calls of Watch.java into a copy of a program, round each method and statement.

A call gives its place and the variables that surely have values. A place is a number: that of the
statement's first letter, counting through all the files in order.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from whoseturn.programs.java.edits import Edit
from whoseturn.programs.java.tree import CLASSES, LOOPS, NAMES, Node

WATCH = "whoseturn.Watch"
SIMPLE = ("EXPRESSION_STATEMENT", "VARIABLE", "RETURN", "THROW", "BREAK", "CONTINUE", "YIELD")
COMPOUND = ("BLOCK", "IF", "SWITCH", "TRY", "SYNCHRONIZED", "LABELED_STATEMENT", *LOOPS)
MOST_VARIABLES = 30  # in one call, since Java limits a method's size


class SourceLine(NamedTuple):
    """A line of one of a program's files, counting from 1."""

    file: str
    line: int


def line_at(files: Sequence[Node], place: int) -> SourceLine:
    """Turn a place into its file and line."""
    for file in files:
        if place < file.end:
            return SourceLine(file.source.name, file.source.text.count("\n", 0, place) + 1)
        place -= file.end
    raise ValueError("the place is past the last file")


def holds_any(node: Node, lines: Sequence[SourceLine]) -> bool:
    """Whether any of some lines is part of a method or a statement."""
    own = range(node.line, node.last_line + 1)
    return any(file == node.source.name and line in own for file, line in lines)


def place_of(files: Sequence[Node], node: Node) -> int:
    """Return the place of a statement or a method."""
    number = [file.source for file in files].index(node.source)
    return sum(file.end for file in files[:number]) + node.start


class Prober:
    """Works out the edits for one resolved file. Lambdas are left as they are."""

    def __init__(self, files: Sequence[Node], file: Node) -> None:
        """Take a program's files, and the one to edit."""
        self._file = file
        self._first_place = place_of(files, file)

    def edits(self) -> Iterator[Edit]:
        """Yield the edits of every method that has a body."""
        for method in self._file.find("METHOD"):
            for body in method.parts("BLOCK"):
                yield from self._method(method, body)

    def _method(self, method: Node, body: Node) -> Iterator[Edit]:
        """Watch a method. A constructor is watched from its call of `super` or `this` on."""
        known = [] if method.has_modifier("static") else ["this"]
        known += [each.name for each in method.parts("VARIABLE")]
        start = body.start + 1
        for statement in body.parts("EXPRESSION_STATEMENT"):
            if statement.children[0].is_super:
                start = statement.end
        yield _insert(start, f"{self._call('enter', method, known)}; try {{")
        yield from self._sequence([each for each in body.children if each.start >= start], known)
        yield _insert(body.end - 1, f"}} finally {{ {WATCH}.leave(); }}")

    def _sequence(self, statements: Sequence[Node], known: list[str]) -> Iterator[Edit]:
        """Watch statements that follow one another."""
        known = list(known)
        done = 0
        for statement in statements:
            if statement.kind not in CLASSES and statement.start >= done:  # not `b` of `int a, b`
                yield from self._before(statement, known)
                yield from self._within(statement, known)
            known += [name for name in _given_values(statement) if name not in known]
            done = statement.end

    def _before(self, statement: Node, known: list[str]) -> Iterator[Edit]:
        """Put a call before a statement, unless its condition or its first statement gets one."""
        has_its_own = statement.kind == "WHILE_LOOP" and condition_of(statement)
        if statement.kind not in ("BLOCK", "EMPTY_STATEMENT") and not has_its_own:
            yield _insert(statement.start, f"{self._call('at', statement, known)}; ")

    def _within(self, statement: Node, known: list[str]) -> Iterator[Edit]:
        """Watch the statements that another holds."""
        if statement.kind == "BLOCK":
            yield from self._sequence(statement.children, known)
        elif statement.kind in LOOPS:
            yield from self._loop(statement, known)
        elif statement.kind == "IF":
            for branch in statement.children[1:]:
                yield from self._branch(branch, known)
        elif statement.kind == "CASE" and not _has_arrow(statement):
            yield from self._sequence(statement.parts(*SIMPLE, *COMPOUND), known)
        elif statement.kind not in SIMPLE:
            for part in statement.parts("CASE", "CATCH", *COMPOUND):
                yield from self._within(part, known)

    def _loop(self, loop: Node, known: list[str]) -> Iterator[Edit]:
        """Watch a loop's body, and each test of its condition."""
        body = loop.children[0 if loop.kind == "DO_WHILE_LOOP" else -1]
        if loop.kind == "ENHANCED_FOR_LOOP":
            known = [*known, loop.children[0].name]
        elif loop.kind == "FOR_LOOP":
            known = known + [
                name for each in loop.parts("VARIABLE") for name in _given_values(each)
            ]
        if condition := condition_of(loop):
            yield _insert(condition.start, f"{self._call('at', condition, known)} && (")
            yield _insert(condition.end, ")")
        yield from self._branch(body, known)

    def _branch(self, statement: Node, known: list[str]) -> Iterator[Edit]:
        """Watch the one statement of an `if` or a loop, which may have no braces."""
        yield _insert(statement.start, "{")
        yield from self._sequence([statement], known)
        yield _insert(statement.end, "}")

    def _call(self, method: str, node: Node, known: list[str]) -> str:
        """Write a call of Watch. Of too many variables, the first and the last are given."""
        names = [name for name in known if name not in ("", "_")]
        del names[MOST_VARIABLES // 2 : -MOST_VARIABLES // 2]
        values = f"new java.lang.Object[] {{{', '.join(names)}}}"
        return f'{WATCH}.{method}({self._first_place + node.start}, "{" ".join(names)}", {values})'


def _insert(position: int, text: str) -> Edit:
    """Make an edit that removes nothing."""
    return Edit(position, position, text)


def condition_of(loop: Node) -> Node | None:
    """Find a loop's condition. A constant must stay one, for Java knows that `true` never ends."""
    if loop.kind == "ENHANCED_FOR_LOOP":
        return None
    for part in loop.children:
        if part.kind not in SIMPLE + COMPOUND and part.type in ("boolean", "java.lang.Boolean"):
            condition = part.children[0] if part.kind == "PARENTHESIZED" else part
            return condition if condition.find(*NAMES) else None
    return None


def _has_arrow(case: Node) -> bool:
    """Whether a case is written with `->`, and so may hold only one statement."""
    statements = case.parts(*SIMPLE, *COMPOUND)
    return bool(statements) and "->" in case.source.code[case.start : statements[0].start]


def _given_values(statement: Node) -> list[str]:
    """List the local variable, if any, that a statement surely gives a value."""
    last = statement.children[-1] if statement.children else statement
    if statement.kind == "VARIABLE" and last.start > statement.start:
        before = statement.source.text[statement.start : last.start]
        return [statement.name] if before.rstrip().endswith("=") else []
    if statement.kind == "EXPRESSION_STATEMENT" and last.kind == "ASSIGNMENT":
        target = last.children[0]
        return [target.name] if target.kind == "IDENTIFIER" and not target.symbol else []
    return []
