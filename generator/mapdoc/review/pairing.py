"""Pairing the items of the old version with those of the new."""

from collections import defaultdict, deque
from collections.abc import Callable, Hashable, Iterable
from typing import Generic, NamedTuple, TypeVar

Item = TypeVar("Item")
_MOST_TRIALS = 400


class Pairing(NamedTuple, Generic[Item]):
    pairs: list[tuple[Item, Item]]
    gone: list[Item]
    new: list[Item]


def pair_up(
    before: Iterable[Item], after: Iterable[Item], *keys: Callable[[Item], Hashable]
) -> Pairing[Item]:
    """Pair items with an equal first key, the rest by the next key, and so on.

    A key of None matches nothing.
    """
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


def pair_up_numbered(
    before: Iterable[Item], after: Iterable[Item], *keys: Callable[[Item], Hashable]
) -> Pairing[tuple[int, Item]]:
    """Like `pair_up`, but each item is returned as `(index, item)`."""
    on_items = ((lambda numbered, key=key: key(numbered[1])) for key in keys)
    return pair_up(enumerate(before), enumerate(after), *on_items)


def pair_similar(pairing: Pairing[Item], is_similar: Callable[[Item, Item], bool]) -> Pairing[Item]:
    """Pair each unpaired new item with the first similar old one, unless there are too many."""
    pairs, gone, new = list(pairing.pairs), list(pairing.gone), []
    if len(gone) * len(pairing.new) > _MOST_TRIALS:
        return pairing
    for item in pairing.new:
        place = next((place for place, old in enumerate(gone) if is_similar(old, item)), None)
        if place is None:
            new.append(item)
        else:
            pairs.append((gone.pop(place), item))
    return Pairing(pairs, gone, new)
