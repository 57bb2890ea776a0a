"""Does main read the answers, and does a branch choose between the two methods?"""

from collections.abc import Sequence

from whoseturn.marking.kinds import Kind
from whoseturn.marking.program import main_of
from whoseturn.marking.race.methods import GameMethod
from whoseturn.marking.verdict import MET, Reason, Verdict, at, failed, undecided
from whoseturn.programs.java.tree import CALLS, NAMES, Node, calls_any, find_in

READS = (
    *("java.util.Scanner#next", "java.io.BufferedReader#read", "java.io.Console#read"),
    *("java.io.InputStream#read", "java.lang.IO#read", "java.io.IO#read"),
    *("javax.swing.JOptionPane#showInput", "javax.swing.JOptionPane#showConfirm"),
)
BRANCHES = ("IF", "CONDITIONAL_EXPRESSION", "SWITCH", "SWITCH_EXPRESSION")


def judge_questions(
    files: Sequence[Node], regular: GameMethod | None, longer: GameMethod | None
) -> Verdict:
    """Follow main, and the methods that it calls, up to the two games."""
    main = main_of(files)
    if main is None:
        return failed(Kind.QUESTIONS, Reason("there is no main method", file=files[0].source.name))
    games = {each.node.symbol for each in (regular, longer) if each}
    helpers = {each.symbol: each for each in find_in(files, "METHOD") if each.symbol not in games}
    code = _reached(main, helpers)
    if not calls_any(code, READS):
        if calls_any(helpers.values(), READS):
            return undecided(at(main, "another method reads answers; does main lead to it?"))
        return failed(Kind.QUESTIONS, at(main, "main never reads an answer from the user"))
    calls = find_in(code, *CALLS)
    plays = [call for call in calls if call.symbol in games and call.arguments]
    if plays and not any(find_in(call.arguments, *NAMES) for call in plays):
        return failed(
            Kind.QUESTIONS,
            at(plays[0], "the game is given fixed values, and not the user's answers"),
        )
    if regular is None or longer is None:
        return undecided(at(main, "main reads answers, but has no two methods to choose between"))
    for game, count in ((regular, "four"), (longer, "five")):
        if not any(call.symbol == game.node.symbol for call in calls):
            return failed(
                Kind.QUESTIONS, at(main, f"main never calls the method with {count} parameters")
            )
    for branch in find_in(code, *BRANCHES):
        if _chooses(branch, games, helpers):
            return MET
    return failed(
        Kind.QUESTIONS, at(main, "main calls both methods, and no branch chooses between them")
    )


def _reached(start: Node, helpers: dict[str, Node]) -> list[Node]:
    """List some code, and all the helpers that it calls, however indirectly."""
    code = [start]
    for part in code:  # the list grows as it is walked
        for call in part.find(*CALLS):
            if call.symbol in helpers and helpers[call.symbol] not in code:
                code.append(helpers[call.symbol])
    return code


def _chooses(branch: Node, games: set[str], helpers: dict[str, Node]) -> bool:
    """Whether one way through a branch plays one game and not the other."""
    for way in branch.children[1:]:  # the first is the condition
        called = {call.symbol for call in find_in(_reached(way, helpers), *CALLS)}
        if len(called & games) == 1:
            return True
    return False
