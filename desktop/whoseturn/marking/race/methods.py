"""Finding the student's two PlayGame methods."""

from collections.abc import Sequence

from whoseturn.programs.java.tree import CALLS, Node, calls_any, find_in

TEXT = "java.lang.String"
NUMBERS = ("int", "long", "short", "double", "float", "java.lang.Integer")
CHANCE = ("java.lang.Math#random", "java.util.Random", "java.util.random", "java.security.Secure")
CHANCE_IN_THREADS = "java.util.concurrent.ThreadLocalRandom"


def race_relevance(files: Sequence[Node]) -> int:
    """Count the two versions in some files, so that Program 2 is taken before Program 1."""
    methods = named_rightly(files)
    sizes = {len(each.parts("VARIABLE")) for each in methods}
    return bool(methods) + len(sizes & {4, 5})


def named_rightly(files: Sequence[Node]) -> list[Node]:
    """List the methods called PlayGame, however that is capitalised."""
    methods = find_in(files, "METHOD")
    return [each for each in methods if each.name.lower().replace("_", "") == "playgame"]


def game_method(files: Sequence[Node], size: int) -> Node | None:
    """Find the method with two names and so many parameters: PlayGame, or else one that draws."""
    methods = [each for each in find_in(files, "METHOD") if each.parts("BLOCK")]
    shaped = [each for each in methods if _has_shape(each, size)]
    named = [each for each in shaped if each in named_rightly(files)]
    drawing = [each for each in shaped if _draws(each, methods)]
    names = [each.name for each in methods]
    return max(
        named or drawing,
        key=lambda each: (each.source == files[0].source, names.count(each.name)),
        default=None,
    )


def places_of(method: Node, *types: str) -> list[int]:
    """List where the parameters of some types come."""
    return [index for index, each in enumerate(method.parameters) if each in types]


def _has_shape(method: Node, size: int) -> bool:
    """Whether a method takes two names, and numbers for the rest, in any order."""
    counts = len(places_of(method, TEXT)), len(places_of(method, *NUMBERS))
    return len(method.parameters) == size and counts == (2, size - 2)


def _draws(method: Node, methods: Sequence[Node]) -> bool:
    """Whether a method draws random numbers, itself or through others."""
    code = [method]
    for part in code:  # the list grows as it is walked
        called = {call.symbol for call in part.find(*CALLS)}
        code += [each for each in methods if each.symbol in called and each not in code]
    return calls_any(code, (*CHANCE, CHANCE_IN_THREADS))
