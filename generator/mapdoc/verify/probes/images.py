"""From a transform's call that works, the same call on each other kind of image."""

from collections.abc import Iterator

from mapdoc.running.arguments import Call, computed, mapped, pixels
from mapdoc.running.values import Array, arrays

HEIGHT, WIDTH = 6, 8

# Odd sides show how a centre or a scale is rounded, and a tall image which side is the shorter.
_IMAGES = (
    ("pil", pixels(HEIGHT, WIDTH, 3, as_picture=True)),
    ("pil", pixels(9, 7, 3, as_picture=True)),
    ("pil", pixels(HEIGHT, WIDTH, as_picture=True)),
    ("pil", pixels(HEIGHT, WIDTH, 4, as_picture=True)),
    ("pil", pixels(2, 3, 3, as_picture=True)),
    ("ordinary", computed((3, HEIGHT, WIDTH))),
    ("ordinary", computed((3, 9, 7))),
    ("ordinary", computed((3, 13, 22))),
    ("ordinary", computed((3, 2, 3))),
    ("ordinary", computed((1, HEIGHT, WIDTH))),
    ("batched", computed((2, 3, HEIGHT, WIDTH))),
    ("integer", pixels(3, HEIGHT, WIDTH)),
)


def image_calls(call: Call) -> Iterator[tuple[str, Call]]:
    """The image is what a transform is given, or else a function's first tensor."""
    for old in arrays(call.get("forward", call))[:1]:
        for inputs, new in _IMAGES:
            yield inputs, _with_image(call, old, new)


def _with_image(call: Call, old: Array, new: Array) -> Call:
    return dict(mapped(call, lambda array: new if array is old else array))
