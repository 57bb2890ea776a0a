"""The kinds of fault, with the criterion that each is charged to and what it costs by default."""

from enum import Enum


class Kind(Enum):
    """A kind of fault. It is charged once, however often a program makes it."""

    UNREAD = "unread", "files", 1, "An input file is never read"
    OTHER_FILE = "other-file", "files", 0.5, "An input file is expected in another name or layout"
    LEFT_OUT = "left-out", "files", 0.5, "A line of an input file is left out"
    SOME_SIZES = "some-sizes", "files", 0.5, "Only some numbers of players or holes work"
    FILES_STOP = "files-stop", "files", 1, "Reading the files crashes or never ends"

    ORDER = "order", "queue", 0.75, "The wrong player hits"
    LOST_PLAYER = "lost-player", "queue", 0.75, "A player is left on the hole"
    PLAYS_ON = "plays-on", "queue", 0.5, "A player who has finished hits again"
    QUEUE_STOP = "queue-stop", "queue", 0.75, "The queue crashes or never ends"
    JAVA_QUEUE = "java-queue", "queue", 1, "Java's own PriorityQueue is used"
    NO_QUEUE = "no-queue", "queue", 0.75, "The turns do not come from a queue class of its own"
    NOT_LINKED = "not-linked", "queue", 0.5, "The queue is not a linked list"

    RANGE_END = "range-end", "shots", 0.2, "The range of shots is out by a yard"
    RANGE = "range", "shots", 0.5, "The range of shots is wrong"
    NOT_RANDOM = "not-random", "shots", 0.7, "A shot is not drawn afresh"
    FIXED_SEED = "fixed-seed", "shots", 0.3, "Every run has the same shots"
    SUBTRACTION = "subtraction", "shots", 0.7, "A distance does not follow from the shot"
    SHOT_UNSHOWN = "shot-unshown", "shots", 0.3, "The length of a shot is not shown"

    NO_LISTING = "no-listing", "listing", 1, "The order of turns is never listed"
    LISTING_TIME = "listing-time", "listing", 0.4, "The order is not listed every N turns"
    LISTING = "listing", "listing", 0.5, "The order is listed wrongly"
    WAITKEY = "waitkey", "listing", 0.3, "The waitkey is missing or crashes"

    COUNT = "count", "strokes", 0.7, "A count of strokes is wrong"

    HOLE_SKIPPED = "hole-skipped", "holes", 0.7, "A hole is skipped or repeated"
    TEE = "tee", "holes", 0.7, "A hole starts from the wrong distance"
    HEADING = "heading", "holes", 0.3, "A hole's number, par or length is not shown"
    HOLES_STOP = "holes-stop", "holes", 1, "The round crashes or never ends"

    NO_SCORES = "no-scores", "scores", 1, "The final scores are not shown"
    SCORE = "score", "scores", 0.75, "A final score is wrong"
    SIGN = "sign", "scores", 0.15, "A final score lacks its + or -"

    COMMENTS = "comments", "comments", 1, "Methods have no comment"

    NO_GAME = "no-game", "play-game", 1, "PlayGame is missing"
    NO_RACE = "no-race", "play-game", 0.75, "PlayGame always crashes, or never ends"
    GAME_STOP = "game-stop", "play-game", 0.35, "Some races crash or never end"
    STEP_RANGE = "step-range", "play-game", 0.25, "The range of steps is wrong"
    STEP_DRAW = "step-draw", "play-game", 0.5, "A step is not drawn afresh"
    SAME_RACE = "same-race", "play-game", 0.25, "Every run has the same steps"
    ON_THE_LINE = "on-the-line", "play-game", 0.1, "The race stops on the line, and not over it"
    RACE_END = "race-end", "play-game", 0.35, "The race ends too soon or too late"
    OTHER_LINE = "other-line", "play-game", 0.25, "The regular game has another finish line"
    WINNER = "winner", "play-game", 0.4, "The farther runner is not named as the winner"

    # A slip of the method with five parameters has the name of the same slip above, and _5.
    NO_GAME_5 = "no-overload", "overload", 1, "The overload is missing"
    OTHER_NAME_5 = "overload-name", "overload", 0.5, "The second method has another name"
    NO_RACE_5 = "overload-no-race", "overload", 0.75, "The overload always crashes, or never ends"
    GAME_STOP_5 = "overload-stop", "overload", 0.35, "Some races of the overload crash or hang"
    STEP_RANGE_5 = "overload-range", "overload", 0.25, "The overload's range of steps is wrong"
    STEP_DRAW_5 = "overload-draw", "overload", 0.5, "The overload does not draw a step afresh"
    SAME_RACE_5 = "overload-same-race", "overload", 0.25, "The overload always has the same steps"
    ON_THE_LINE_5 = "overload-on-the-line", "overload", 0.1, "The overload stops on the line"
    RACE_END_5 = "overload-end", "overload", 0.35, "The overload ends too soon or too late"
    OTHER_LINE_5 = "overload-line", "overload", 0.6, "The overload ignores its finish line"
    WINNER_5 = "overload-winner", "overload", 0.4, "The overload does not name the farther runner"

    NO_QUESTIONS = "no-questions", "questions", 1, "main asks nothing, or plays no game"
    MAIN_STOP = "main-stop", "questions", 0.75, "main crashes or never ends"
    CHOICE = "choice", "questions", 0.5, "The user cannot choose between the two games"
    ANSWERS = "answers", "questions", 0.5, "An answer does not reach its parameter"

    # These have no criterion. They come off the total, and cost nothing unless the teacher says so.
    LATE = "late", "", 0, "Handed in late"
    MENDED = "mended", "", 0, "The grader mended the program"

    def __init__(self, key: str, criterion: str, share: float, title: str) -> None:
        """Take its name in files, its criterion, its share of that one's points, and its title."""
        self.key, self.criterion, self.share, self.title = key, criterion, share, title


KINDS = {kind.key: kind for kind in Kind}
