import pytest
from hypothesis import given
from hypothesis import strategies as st

from whoseturn.games.golf.golfer import Golfer
from whoseturn.games.golf.priority_queue import PriorityQueue


@given(st.lists(st.none() | st.integers(1, 8), max_size=80))
def test_the_queue_behaves_as_a_stably_sorted_list(steps):
    queue, model = PriorityQueue(), []
    for number, yards in enumerate(steps):
        if yards:
            golfer = Golfer("Ada", number)
            golfer.yards_to_go = yards
            passed = queue.enqueue(golfer)
            model = sorted([*model, golfer], key=lambda each: -each.yards_to_go)
            assert passed == model.index(golfer)
        elif model:
            assert queue.peek() is model[0]
            assert queue.dequeue() is model.pop(0)
        assert list(queue) == list(queue.copy(lambda same: same)) == model
        assert len(queue) == len(model)


def test_an_empty_queue_has_nobody_to_give():
    with pytest.raises(IndexError, match="empty"):
        PriorityQueue().dequeue()
