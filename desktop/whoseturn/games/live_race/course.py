"""The twist of each place: mud in the meadow, a sandcastle on the beach, and ice in the snow."""

from typing import NamedTuple


class Course(NamedTuple):
    """What lies on the track. A course with nothing on it is the plain one."""

    mud: range = range(0)  # runners wade through it at half their speed
    castle: int = 0  # whoever has come this far is never sent back behind it
    ice: range = range(0)  # whoever stops on it slides to its far end

    def steps_made(self, start: int, effort: float) -> float:
        """Return how far a runner gets from this step, who would run `effort` on dry ground."""
        dry_before = max(0, self.mud.start - start)
        mud_ahead = max(0, self.mud.stop - max(start, self.mud.start))
        waded = min(mud_ahead, max(0, effort - dry_before) / 2)
        return effort - waded

    def comes_to_rest(self, step: int) -> int:
        """Return where a runner ends up who stops on this step."""
        return self.ice.stop if step in self.ice else step

    def shelter(self, reached: int) -> int:
        """Return the farthest back that a runner can be sent from this step."""
        return self.castle if reached >= self.castle else 0


def course_of(place: str, finish: int) -> Course:
    """Lay a place's twist out, a little past the middle of a track of any length."""
    middle = finish // 2
    patch = range(middle + finish // 15, middle + finish // 5)
    if place == "meadow":
        return Course(mud=patch)
    if place == "beach":
        return Course(castle=middle)
    if place == "snow":
        return Course(ice=patch)
    return Course()
