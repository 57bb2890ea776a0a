"""What a program might want typed, taken from its own source and not from its prompts' words."""

from collections.abc import Sequence

from whoseturn.programs.java.tree import Node, find_in

TEXTS = ("STRING_LITERAL", "CHAR_LITERAL")
COMPARING = ("equals", "equalsIgnoreCase", "startsWith", "contains", "matches", "compareTo", "of")
MOST_ANSWERS = 12
LONGEST_ANSWER = 12


def answers_in(files: Sequence[Node]) -> list[str]:
    """List the short texts and letters that a program compares something with."""
    compared: list[Node] = []
    for node in find_in(files, "METHOD_INVOCATION"):
        if node.member in COMPARING:
            compared += [*node.arguments, *node.callee.children]
    for node in find_in(files, "EQUAL_TO", "NOT_EQUAL_TO", "CASE", "CONSTANT_CASE_LABEL"):
        compared += node.children
    compared += [value for each in find_in(files, "VARIABLE") for value in _constant_of(each)]
    texts = [each.text[1:-1] for each in compared if each.kind in TEXTS]
    plain = [text for text in texts if text.isalnum() and len(text) <= LONGEST_ANSWER]
    return list(dict.fromkeys(plain))[:MOST_ANSWERS]


def _constant_of(variable: Node) -> list[Node]:
    """List the text that a constant stands for, if it is one."""
    return variable.parts(*TEXTS) if variable.has_modifier("final") else []
