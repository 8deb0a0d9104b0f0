"""JSON errors, reworded to name the slip that usually causes them."""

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
