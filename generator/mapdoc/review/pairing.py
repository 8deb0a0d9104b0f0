"""Finding the same thing on both sides of a change."""

from collections import defaultdict, deque
from collections.abc import Callable, Hashable, Iterable
from typing import Generic, NamedTuple, TypeVar

Item = TypeVar("Item")


class Pairing(NamedTuple, Generic[Item]):
    pairs: list[tuple[Item, Item]]
    gone: list[Item]
    new: list[Item]


def pair_up(
    before: Iterable[Item], after: Iterable[Item], *keys: Callable[[Item], Hashable]
) -> Pairing[Item]:
    """Pair by the first key, what is left by the next, and so on. None matches nothing."""
    pairs = []
    gone, new = list(before), list(after)
    for key in keys:
        waiting: dict[Hashable, deque[int]] = defaultdict(deque)
        for place, item in enumerate(gone):
            waiting[key(item)].append(place)
        waiting.pop(None, None)
        taken, unmatched = set(), []
        for item in new:
            if places := waiting.get(key(item)):
                taken.add(places[0])
                pairs.append((gone[places.popleft()], item))
            else:
                unmatched.append(item)
        gone, new = [item for place, item in enumerate(gone) if place not in taken], unmatched
    return Pairing(pairs, gone, new)
