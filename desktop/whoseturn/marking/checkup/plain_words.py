"""The commonest messages of javac and the commonest exceptions, told for a first-year student."""

import re

# The first pattern that a message holds gives its words. {0} is what the pattern's group took.
PLAIN_WORDS = {
    r"'([;)(\]{])' expected": "There seems to be a {0} missing on this line.",
    r"reached end of file": "A {{ is never closed. Look for a missing }} above this line.",
    r"class, interface, (?:or )?enum.* expected|compact source file does not have main": (
        "This line is outside any class. There may be one }} too many above it."
    ),
    r"illegal start of|<identifier> expected": (
        "Java did not expect this here. Check the brackets on this line and just above it."
    ),
    r"unclosed string literal": 'A text is opened with " and never closed.',
    r"not a statement": "This line works something out, but does nothing with it.",
    r"'else' without 'if'": "This else has no if. Look for a stray ; or }} after the if above.",
    r"cannot find symbol; symbol: class (\w+)": (
        "Java knows no class called {0}. Check its spelling, and that it is imported."
    ),
    r"cannot find symbol; symbol: method (\w+)": (
        "There is no method {0} that takes these arguments. Check its spelling and capitals."
    ),
    r"cannot find symbol; symbol: variable (\w+)": (
        "Nothing called {0} is known here. Check its spelling, and where it is declared."
    ),
    r"package (\S+) does not exist": "Java knows nothing called {0}. Check its spelling.",
    r"possible lossy conversion from (\w+) to (\w+)": (
        "This value's type is {0}, and part of it could be lost in the type {1}."
    ),
    r"incompatible types: (\S+) cannot be converted to (\w[\w.<>\[\]]*)": (
        "This value's type is {0}, but the type that is needed here is {1}."
    ),
    r"missing return statement": "This method can get to its end without returning a value.",
    r"variable (\w+) might not have been initialized": (
        "The variable {0} may be used here before it has been given a value."
    ),
    r"(\w+)\S* is already defined": "The name {0} is declared twice.",
    r"non-static \w+ (\w+).* static context": (
        "This code is static, so it has no object, and {0} belongs to an object."
    ),
    r"unreported exception (?:\w+\.)*(\w+)": (
        "This line can throw {0}. The method must catch it, or declare it with throws."
    ),
    r"(?:method|constructor) (\w+) in .* cannot be applied": (
        "These arguments do not match the parameters of {0}, in number or in type."
    ),
    r"(\w+)\S* has private access in (\w+)": "Only {1} itself may use {0}, since that is private.",
    r"unreachable statement": "This line can never run. Look at the return, break or loop above.",
    r'NullPointerException.* because "(?:this\.)?([^"<]+)" is null': (
        "This line uses {0}, which is null: it points to no object."
    ),
    r"NullPointerException": "This line uses a variable that is null: it points to no object.",
    r"IndexOutOfBounds.*Index:? (-?\d+)\D+(\d+)": (
        "This line asks for index {0} where the length is {1}. The first index is 0, and the last "
        "is one less than the length."
    ),
    r"IndexOutOfBounds": "This line asks for a place that is past the end of a list or a text.",
    r'NumberFormatException: For input string: (".*")': (
        "This line takes {0} for a number. Even a space or a comma is too much."
    ),
    r"InputMismatchException": "The Scanner is asked for a number, and what comes next is not one.",
    r"NoSuchElementException": "This line asks for a next line or item, and there is none left.",
    r"Scanner closed": "This line reads from a Scanner that has been closed.",
    r"ConcurrentModification": "The list is changed while a for-each loop is going through it.",
    r"ArithmeticException: / by zero": "This line divides by zero.",
    r"StackOverflowError": "A method keeps calling itself, and never reaches a case that stops.",
    r"ClassCastException": "This line takes an object for one of another class.",
    r"bound must be (?:positive|greater)": "This line asks for a random number in an empty range.",
}
JAVAS_OWN = re.compile(r"(?:does not compile with Java \d+: |(the program crashes with ))(.*)")
NO_MAIN = "no .java file has a main method"
CRASHES = "Your program crashes. "


def in_plain_words(message: str) -> tuple[str, str]:
    """Return what to tell a student of a finding, and Java's own words if that retells them."""
    if own := JAVAS_OWN.match(message):
        for pattern, words in PLAIN_WORDS.items():
            if found := re.search(pattern, own[2]):
                return (CRASHES if own[1] else "") + words.format(*found.groups()), own[2]
    if message == NO_MAIN:
        return f"{message}. If yours is in another file, drop the whole folder", ""
    return message.replace(" (--trust) to have it marked", " to have it checked"), ""
