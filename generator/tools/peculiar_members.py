"""Print `mapdoc/reading/peculiar_members.txt`: the names of torch's members that no one else uses.

pip install --no-deps --target others numpy pandas …    # those that the file's first lines name
python generator/tools/peculiar_members.py others > generator/mapdoc/reading/peculiar_members.txt
"""

import re
import sys
from collections import Counter
from pathlib import Path
from textwrap import fill

import mypy

from mapdoc.catalogue.load import load_catalogue, packaged_project
from mapdoc.records.naming import is_method

_DEFINED = re.compile(r"(?:\bdef |\bself\.)(\w+)")
_WORD = re.compile(r"\b[a-z][a-z0-9]*\b")
_FILES_FOR_A_COMMON_WORD = 3


def names_in_use(folders: list[Path]) -> set[str]:
    """Functions and members, and words such as `train` that anyone might call a method."""
    defined, words = set[str](), Counter[str]()
    for file in (file for folder in folders for file in folder.rglob("*.py*")):
        text = file.read_text("utf-8", "replace") if file.suffix in (".py", ".pyi") else ""
        if "torch" not in text:  # Some libraries have a part that works on torch's tensors.
            defined.update(_DEFINED.findall(text))
            words.update(set(_WORD.findall(text)))
    return defined | {word for word, files in words.items() if files >= _FILES_FOR_A_COMMON_WORD}


def main(others: Path) -> None:
    shared = names_in_use([others, Path(mypy.__file__).with_name("typeshed") / "stdlib"])
    apis = load_catalogue(packaged_project()).mappings
    members = {api.rpartition(".")[2] for api in apis if is_method(api)} - shared
    # Any class may have a getter or a setter.
    names = [name for name in members if not re.match(r"__|[gs]et_.|[A-Z]", name)]
    packages = ", ".join(sorted(info.stem for info in others.glob("*.dist-info")))
    about = (
        "Made by generator/tools/peculiar_members.py. Members of torch's classes whose names are "
        f"not in use in Python's standard library, nor in: {packages}."
    )
    print(fill(about, 100, initial_indent="# ", subsequent_indent="# ", break_on_hyphens=False))
    print(fill(" ".join(sorted(names)), 100))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
