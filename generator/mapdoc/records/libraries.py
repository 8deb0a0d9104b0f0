"""The libraries that records may name, with one `Library` row of facts for each."""

from typing import Literal, NamedTuple

from mapdoc.records.naming import library_of


class Library(NamedTuple):
    name: str
    """The library's import name, which is also the first part of each API's name."""
    label: str
    """The library's name as pages show it."""
    distribution: str
    """The library's name for `pip install`."""
    counterpart: str | None = None
    """The Paddle namespace that holds the same things."""
    paconvert_prefix: str = "paddle"
    """What PaConvert writes for `name` when it changes only the prefix."""
    publisher: str | None = None
    """The project that publishes the library's manual, such as `PyTorch` for torchvision."""
    manual: str | None = None
    search_url: str | None = None
    """The URL to which a name is appended to search for it, if the manual is not a Sphinx site."""
    read_as: Literal["torch", "paddle"] | None = None
    """The framework whose conventions its signatures follow. None keeps it out of the snapshot."""
    follows: str | None = None
    """The framework whose version decides this one's, so that a project need not choose it."""

    @property
    def search(self) -> str | None:
        return self.search_url or (self.manual and f"{self.manual}/search.html?q=")


TORCH = Library(
    "torch",
    label="PyTorch",
    distribution="torch",
    counterpart="paddle",
    publisher="PyTorch",
    manual="https://docs.pytorch.org/docs/stable",
    read_as="torch",
)
PADDLE = Library(
    "paddle",
    label="Paddle",
    distribution="paddlepaddle",
    publisher="Paddle",
    manual="https://www.paddlepaddle.org.cn/documentation/docs/zh/develop",
    search_url="https://www.paddlepaddle.org.cn/searchall?language=zh&q=",
    read_as="paddle",
)
_ROWS = (
    TORCH,
    PADDLE,
    Library(
        "torchvision",
        label="torchvision",
        distribution="torchvision",
        counterpart="paddle.vision",
        publisher="PyTorch",
        manual="https://pytorch.org/vision/stable",
        read_as="torch",
        follows="torch",
    ),
    Library(
        "torchaudio",
        label="torchaudio",
        distribution="torchaudio",
        counterpart="paddle.audio",
        paconvert_prefix="paddlespeech",
        publisher="PyTorch",
        manual="https://docs.pytorch.org/audio/stable",
    ),
    Library("transformers", "transformers", "transformers", paconvert_prefix="paddleformers"),
    Library("fairscale", "fairscale", "fairscale"),
    Library("flash_attn", "flash_attn", "flash-attn"),
)

LIBRARIES = {row.name: row for row in _ROWS}
SOURCES = tuple(row.name for row in _ROWS if row is not PADDLE)
"""The libraries that code is ported from."""
SOURCE_PATTERN = "|".join(sorted(SOURCES, reverse=True))
"""A regular expression that matches any of `SOURCES`, and tries `torchvision` before `torch`."""
TORCH_FAMILY = tuple(row.name for row in _ROWS if row.publisher == TORCH.publisher)
"""The libraries that cannot be used without torch."""
FRAMEWORKS = tuple(row.name for row in _ROWS if row.read_as)
"""The libraries in the snapshot."""


def library_for(api: str) -> Library:
    """The row of an API's library, or a row with only the name if the library is unknown."""
    name = library_of(api)
    return LIBRARIES.get(name) or Library(name, name, name)
