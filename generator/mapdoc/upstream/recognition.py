"""Whether a Markdown file is a mapping page, or other text that merely mentions an API."""

import re
from collections.abc import Callable

from mapdoc.records.libraries import SOURCE_PATTERN

OPENING = 16 << 10
"""How much of a file's start `is_page` looks at."""

_NAME = r"[A-Za-z_]\w*(?:\.\w+)+"
_LABEL = r"\s*#+ *[\[【][^\n\]】]{0,40}(?:参数|一致|实现|缺失|删除|别名)[^\n\]】]{0,40}[\]】] *"
# These patterns are mostly ASCII, so that a page in the wrong encoding is still recognised.
_HEADINGS = (
    rf"#+ *[\[【][^\n\]】]{{0,40}}[\]】] *{_NAME}\s*$",
    rf"#+ *\[(?!paddle){_NAME}\] *\(",
    r"#+ *\[paddle\w*\.",
)
_OTHER_MARKS = (
    r"#+ *参数映射",
    r"#+ *转写示例",
    r"(?i:\| *\w+ *\| *PaddlePaddle *\|)",
    r"# *Paddle *写法",
    r".*(?:两者功能一致|组合实现|Paddle *[暂无没].{0,8}(?:API|功能))",
)


def could_be_page(path: str) -> bool:
    name = path.rpartition("/")[2]
    return name.lower().endswith(".md") and name[0] not in "_."


def is_site_copy(path: str, exists: Callable[[str], bool]) -> bool:
    """Whether the path is an `api/NAME.md` that `mapdoc html` wrote beside `api/NAME.html`."""
    copy = re.fullmatch(r"((?:.*/)?api/[^/]+)\.md", path)
    return copy is not None and exists(f"{copy[1]}.html")


def is_page_by_place(path: str) -> bool:
    """Whether the file is named after an API and lies in upstream's `api_difference` folder."""
    folder, _, name = f"/{path}".rpartition("/")
    return "/api_difference" in folder and re.match(rf"(?:{SOURCE_PATTERN})\.", name) is not None


def is_page(path: str, text: str) -> bool:
    """Whether a Markdown file is a mapping page, judged by its path or its title.

    The title may be the very thing that is broken, so a typical layout also counts.
    """
    text, name = re.sub("\r\n?", "\n", text[:OPENING]), path.rpartition("/")[2]
    if is_page_by_place(path) or re.match(rf"{_LABEL}{_NAME}[ \t]*(?:\n|$)", text):
        return True
    if not (re.fullmatch(_NAME, name[:-3]) or re.match(_LABEL, text)):
        return False
    headings, others = (
        sum(re.search(f"(?m)^{mark}", text) is not None for mark in marks)
        for marks in (_HEADINGS, _OTHER_MARKS)
    )
    return headings > 0 and headings + others > 1
