"""Work in another language than Java, which is shown to be marked by hand."""

from collections import Counter
from collections.abc import Mapping, Sequence
from pathlib import PurePosixPath

LANGUAGES = {
    **dict.fromkeys((".py", ".ipynb"), "Python"),
    **dict.fromkeys((".cpp", ".cc", ".cxx", ".hpp"), "C++"),
    **dict.fromkeys((".c", ".h"), "C"),
    **{".cs": "C#", ".js": "JavaScript", ".ts": "TypeScript", ".kt": "Kotlin", ".go": "Go"},
    **{".rs": "Rust", ".rb": "Ruby", ".swift": "Swift", ".scala": "Scala", ".php": "PHP"},
    **{".r": "R", ".m": "MATLAB", ".lua": "Lua", ".vb": "Visual Basic", ".hs": "Haskell"},
}
MOST_FILES = 50


def files_in_other_languages(sizes: Mapping[str, int]) -> list[str]:
    """List a student's source in other languages, the outermost first, if it outweighs the Java."""
    java = sum(size for name, size in sizes.items() if ".java" in name.lower())
    others = [name for name in sizes if _language_of_file(name)]
    if java:  # javadoc writes scripts of its own
        others = [name for name in others if _language_of_file(name) != "JavaScript"]
    others = sorted(others, key=lambda name: (name.count("/"), name))[:MOST_FILES]
    return others if sum(sizes[name] for name in others) > java else []


def language_of(names: Sequence[str]) -> str:
    """Name the language that most of some files are in. C++ has headers that end in .h too."""
    bodies = [name for name in names if not name.lower().endswith(".h")]
    return Counter(map(_language_of_file, bodies or names)).most_common(1)[0][0]


def _language_of_file(name: str) -> str:
    """Name a file's language, or return "" for Java and for what is not source."""
    return LANGUAGES.get(PurePosixPath(name).suffix.lower(), "")
