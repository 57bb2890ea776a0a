import pytest

from whoseturn.marking.golf.rounds import PLANS, round_of


def cases_in(given):
    """Play a round's shots by the rules, and name the hard cases that come up."""
    shots, seen = iter(given.shots), set()
    for hole in given.holes:
        balls = [hole.yards] * len(given.players)
        while balls:
            ball, *others = sorted(balls, reverse=True)
            rest = ball - next(shots)
            balls = [*others, rest] if rest > 0 else others
            cases = {
                "marker": rest == 0,
                "refills an empty queue": rest > 0 and not others,
                "tie": rest in others,
                "new head": others and rest > others[0],
                "middle": others and others[0] > rest > others[-1],
            }
            seen |= {case for case, is_so in cases.items() if is_so}
    assert next(shots, None) is None
    return seen


@pytest.mark.parametrize("shots", [(50, 200), (40, 180), (100, 300), (20, 60), (1, 1000)])
def test_each_hard_case_comes_up_in_a_small_round_whatever_the_range(shots):
    rounds = [round_of(plan, *shots) for plan in PLANS]
    seen = set().union(*(cases_in(each) for each in rounds if len(each.players) <= 4))
    assert seen == {"marker", "refills an empty queue", "tie", "new head", "middle"}
    assert all(set(shots) <= set(each.shots) for each in rounds)
    for each in rounds:
        assert [each.shot_of(share) for share in each.script()] == list(each.shots)
