import copy
from collections import Counter
from itertools import product
from random import Random

from whoseturn.luck import QuickRandom


def test_it_gives_the_published_splitmix64_numbers():
    random = QuickRandom(0)
    assert [random.getrandbits(64) for _ in range(2)] == [0xE220A8397B1DCDAF, 0x6E789E6AA1B965F4]


def test_neighbouring_seeds_give_an_even_spread():
    counts = Counter(QuickRandom(luck).randrange(6) for luck in range(6000))
    assert all(900 < counts[side] < 1100 for side in range(6))


def test_it_can_be_copied_and_seeded_like_any_generator():
    random = QuickRandom()
    random.seed("text")
    assert copy.copy(random).getrandbits(100) == random.getrandbits(100)


def test_its_choice_is_pythons_and_a_restart_is_as_good_as_new():
    used = QuickRandom(1)
    used.gauss()
    for luck in range(300):
        used.restart(luck)
        assert used.choice(range(luck + 1)) == Random.choice(QuickRandom(luck), range(luck + 1))
    used.restart(5)
    assert used.gauss() == QuickRandom(5).gauss()


def test_fewer_bits_are_the_top_ones_of_all_64():
    for luck, bits in product(range(50), range(65)):
        assert QuickRandom(luck).getrandbits(bits) == QuickRandom(luck).getrandbits(64) >> (
            64 - bits
        )
