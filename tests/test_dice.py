import pytest

from tests.support import cases
from whoseturn.dice import Dice
from whoseturn.errors import SetupError


@pytest.mark.parametrize("case", cases("dice"), ids=lambda case: f"{case['seed']}-{case['bound']}")
def test_the_dice_roll_as_java_does(case):
    dice = Dice(case["seed"])
    assert [dice.next_int(case["bound"]) for _ in case["next_int"]] == case["next_int"]


@pytest.mark.parametrize("seed", [2**63, -(2**63) - 1, 1.0, "1", True])
def test_a_seed_is_a_signed_64_bit_integer(seed):
    with pytest.raises(SetupError, match="seed"):
        Dice(seed)
