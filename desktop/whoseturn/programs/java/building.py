"""From a program's source to classes that can be run: compiled, checked, and with stand-ins."""

from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

from whoseturn.errors import WhoseTurnError, brief
from whoseturn.programs.java.compiler import Classes, Compiler
from whoseturn.programs.java.edits import edited
from whoseturn.programs.java.guard import refusal_of
from whoseturn.programs.java.probes import Prober
from whoseturn.programs.java.source import Problem, Source
from whoseturn.programs.java.stand_ins import stand_ins_of
from whoseturn.programs.java.tree import Node
from whoseturn.programs.java.versions import newer_java

NOT_UNICODE = "The file is not UTF-8. If it is in another encoding, such as Big5, save it as UTF-8"


class Cause(StrEnum):
    """Why a program could not be built. Only the first is its author's doing."""

    MISTAKE = "mistake"
    OLDER_JDK = "older JDK"
    STAND_IN = "stand-in"


class BuildError(WhoseTurnError):
    """A program could not be built."""

    def __init__(self, cause: Cause, problems: Sequence[Problem]) -> None:
        """Keep the cause, and the problems, each of which is on one line."""
        super().__init__(problems[0].message)
        self.cause = cause
        self.problems = problems


class Build(NamedTuple):
    """A program's resolved files, the classes to run, and where it leaves the allow-list."""

    files: list[Node]
    classes: Classes
    refusal: Problem | None


def build(compiler: Compiler, sources: Sequence[Source], *, is_watched: bool = False) -> Build:
    """Compile a copy of a program with its stand-ins, and any probes. Raises BuildError."""
    errors, files, _ = compiler.resolve(sources)
    if errors:
        raise _explained(errors, sources, compiler.jdk.version)
    copies = []
    with_stand_ins: set[Node] = set()
    for file in files:
        stand_ins = stand_ins_of(file, is_watched=is_watched)
        with_stand_ins.update(stand_ins)
        edits = list(Prober(files, file).edits()) if is_watched else []
        edits += [edit for each in stand_ins.values() for edit in each]
        copies.append(edited(file.source, edits))
    errors, _, classes = compiler.build(copies)
    if not errors:
        return Build(files, classes, refusal_of(files, with_stand_ins))
    if own_errors := compiler.build(sources).errors:  # some show only when classes are written
        raise _explained(own_errors, sources, compiler.jdk.version)
    file_name, line, message = _on_one_line(errors[0])
    message = f"Whose Turn's stand-in does not fit here, through no fault of the program: {message}"
    raise BuildError(Cause.STAND_IN, [Problem(file_name, line, brief(message, 300))])


def _explained(errors: Sequence[Problem], sources: Sequence[Source], jdk: int) -> BuildError:
    """Put the compiler's errors down to the JDK, or else to the program."""
    errors = [_on_one_line(error) for error in errors]
    if newer := newer_java(sources, errors, jdk):
        return BuildError(Cause.OLDER_JDK, [newer])
    guessed = {source.name for source in sources if not source.is_unicode}
    problems = []
    for file, line, message in errors:
        advice = f". {NOT_UNICODE}" if file in guessed else ""
        problems.append(Problem(file, line, brief(message, 200) + advice))
    return BuildError(Cause.MISTAKE, problems)


def _on_one_line(error: Problem) -> Problem:
    """Join the lines of a compiler's message."""
    lines = [" ".join(line.split()) for line in error.message.splitlines()]
    return error._replace(message="; ".join(lines))
