"""The `mapdoc verify` command that a report offers. The review itself runs nothing."""

import shlex

from mapdoc.review.model import Review

_MOST_NAMED = 8


def verify_command(review: Review, paths: list[str], *options: str) -> str:
    """The shell command that verifies `paths`, from the folder where the review ran."""
    folder = ["-C", review.project_folder] * (review.project_folder != ".")
    verify = shlex.join(["mapdoc", *folder, "verify", *options])
    if len(paths) <= _MOST_NAMED:
        return f"{verify} {shlex.join(map(as_argument, paths))}"
    listing = f"mapdoc review {review.base[:10]} --format records"
    return rf"{listing} | tr '\n' '\0' | xargs -0 {verify}"


def as_argument(path: str) -> str:
    """The path as a command-line argument that cannot be taken for an option."""
    return f"./{path}" if path.startswith("-") else path
