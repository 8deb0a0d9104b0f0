"""Upstream's CI rules, read line by line as it reads them, and apart from our own page reader."""

import re

from mapdoc.catalogue.category import Category

LABELS = {category.folder: category.label for category in Category if category.folder}
API_HEADING = re.compile(r"### \[(.*)\]\(.*\)")
LINK = re.compile(r"\[([^]]+)\]\(https?://[^)]+\)")
FREE_HEADINGS = ("paddle_more_args", "args_default_value_diff")


def page_faults(path, text):
    _, folder, name = path.removesuffix(".md").split("/")
    lines = [line.strip().replace("\\_", "_") for line in text.splitlines() if line.strip()]
    # Where two names differ only in case, one file has to be marked.
    api = name.removesuffix("__upper")
    if lines[0] != f"## [ {LABELS[folder]} ]{api}":
        yield "title"
    body = "\n".join(lines[1:])
    for section in body.split(f"\n{'-' * 97}\n")[1:] if "重载" in lines[1] else [body]:
        yield from _section_faults(section.split("\n"), folder, api)


def _take_api(lines):
    """The heading's name and the signature's parameters, or None where there is no such block."""
    if not (lines and (heading := API_HEADING.fullmatch(lines[0])) and lines[1] == "```python"):
        return None
    end = lines.index("```")
    inside = re.search(r"\((.*)\)$", " ".join(lines[2:end]))
    del lines[: end + 1]
    items = inside[1].split(",") if inside else []
    return heading[1], [re.split("[=:]", item)[0].strip() for item in items]


def _section_faults(lines, folder, api):
    torch, paddle = _take_api(lines), _take_api(lines)
    if not torch or torch[0] != api:
        yield "the source's heading"
        return
    if not paddle and folder not in ("invok_only_diff", "composite_implement"):
        yield "no Paddle API"
    while lines and not lines[0].startswith("#"):
        del lines[0]
    rewritten = []
    if paddle and folder != "invok_only_diff":
        if lines[:1] != ["### 参数映射"]:
            yield "no table"
            return
        end = next((n for n, line in enumerate(lines) if n and "|" not in line), len(lines))
        rows = [[cell.strip() for cell in line.split("|")][1:4] for line in lines[3:end]]
        del lines[:end]
        yield from _row_faults(rows, torch[1], paddle[1], folder)
        if folder not in ("args_name_diff", *FREE_HEADINGS):
            counted = folder == "torch_more_args"
            rewritten = [n for n, _, note in rows if "需要转写" in note and (n != "-" or counted)]
    has_examples = lines[:1] == ["### 转写示例"]
    headings = [line for line in lines if line.startswith("#### ")] if has_examples else []
    if folder == "invok_only_diff" and not (has_examples and lines[1] == "```python"):
        yield "no fence at once"
    elif folder == "args_name_diff" and has_examples:
        yield "a forbidden example"
    elif headings and not rewritten and folder not in ("invok_only_diff", *FREE_HEADINGS):
        yield "a needless heading"
    for name in rewritten:
        if not any(name in heading for heading in headings):
            yield f"no heading for {name}"


def _row_faults(rows, torch, paddle, folder):
    for name, others, note in rows:
        for one, known in ((name, torch), *((n.strip(), paddle) for n in others.split(","))):
            if one not in (*known, "-", "self", "cls") and "返回值" not in one:
                yield f"{one} is not in its signature"
        if not note.endswith("。"):
            yield f"the note on {name} has no stop"
        is_lacking = folder == "torch_more_args" and name != "-" and others == "-"
        if is_lacking and not re.search("需要转写|暂无转写方式|可直接删除", note):
            yield f"no decision on {name}"
    listed = [name for name, *_ in rows if name in torch]
    if listed != [name for name in torch if name in listed]:
        yield "the rows' order"
    if set(torch) - {*listed, "*", "/", "self"} > {"out", "device", "dtype"}:
        yield "rows are missing"


def index_rows(text):
    """Each category's label with its rows, as cells."""
    _, *groups = re.split(r"\n### \d+\. ", text)
    return {group.partition("\n")[0]: _table(group) for group in groups}


def _table(text):
    rows = [line.split("|")[1:-1] for line in text.splitlines() if line.startswith("|")]
    return [[cell.strip() for cell in row] for row in rows[2:]]


def index_faults(text, page_paths):
    groups = index_rows(text)
    contents = _table(text.partition("## API 映射分类\n")[2].partition("\n### ")[0])
    if [row[:2] for row in contents] != [[str(n), label] for n, label in enumerate(groups, 1)]:
        yield "the table of categories"
    names, paged = [], set()
    for label, rows in groups.items():
        for _, torch, paddle, category, note, *_ in rows:
            names += [LINK.match(torch)[1].replace("\\_", "_")] if LINK.match(torch) else []
            may_lack = label in ("组合替代实现", "可删除", "功能缺失") and paddle == "-"
            if not LINK.match(torch) or not (may_lack or LINK.match(paddle)) or category != label:
                yield f"the row of {torch}"
            elif label != "API 完全一致" and note != "-" and not LINK.search(note):
                yield f"no link in the note on {torch}"
            elif label in LABELS.values():
                paged.add((label, names[-1]))
    if len(names) != len(set(names)):
        yield "an API is listed twice"
    places = (path.removesuffix(".md").removesuffix("__upper").split("/") for path in page_paths)
    for label, api in paged ^ {(LABELS[folder], api) for _, folder, api in places}:
        yield f"{api} has a page or a row under {label}, but not both"
