"""JSON errors, reworded to name the slip that usually causes them."""

from collections import Counter
from collections.abc import Iterable
from json import JSONDecodeError


def json_cause(error: JSONDecodeError) -> str:
    before, after = error.doc[: error.pos].rstrip(), error.doc[error.pos :]
    if after.startswith(("<<<<<<<", "=======", ">>>>>>>")):
        return "a merge conflict is unresolved"
    if not after:
        return "the file ends too early" if before else "the file is empty"
    if before.endswith(",") and after[0] in "]}":
        return "a comma stands before this closing bracket"
    return error.msg[0].lower() + error.msg[1:].removesuffix(" at").removesuffix(" starting")


def most_repeated_key(pairs: Iterable[tuple[str, object]]) -> str:
    return Counter(key for key, _ in pairs).most_common(1)[0][0]
