"""A text that changed in only one of its languages."""

import pytest

BOTH = "{zh: 结果偏小。, en: The result is small.}"
ENGLISH = "The result is small."


@pytest.mark.parametrize(
    "block",
    [
        "description: TEXT",
        "prose: TEXT",
        "returns: {note: TEXT}",
        "caveats: [{note: TEXT}]",
        "alternatives: [{api: paddle.a, note: TEXT}]",
        "examples: [{title: TEXT, torch: torch.sin(a), paddle: paddle.sin(a)}]",
        "probe: {skip: TEXT}",
        "  - {paddle: name, note: TEXT}",
    ],
)
def test_any_text_rewritten_in_one_language_is_told_with_the_other(repo, block):
    repo.write(repo.sin, f"{repo.read(repo.sin)}{block.replace('TEXT', BOTH)}\n")
    repo.set_base()
    repo.edit(repo.sin, "结果偏小", "会丢掉符号")
    assert repo.changes("language", "other_language") == [("zh", ENGLISH)]


@pytest.mark.parametrize(
    ("now", "untranslated"),
    [
        ("{zh: 结果偏小。, en: The result is large.}", ["结果偏小。"]),
        ("{zh: 结果偏小！, en: The result is large.}", ["结果偏小！"]),
        ("{zh: 结果偏大。, en: The result is large.}", []),
        ("{zh: 结果，偏小。, en: The result is small.}", []),
        ("结果偏大。", []),
    ],
)
def test_only_a_change_of_meaning_beside_an_unchanged_text_counts(repo, now, untranslated):
    repo.edit(repo.sin, "参与计算的 Tensor。", BOTH)
    repo.set_base()
    repo.edit(repo.sin, BOTH, now)
    assert [text for (text,) in repo.changes("other_language") if text] == untranslated
    assert ("English changed, Chinese did not" in repo.report()) == bool(untranslated)


def test_a_new_translation_is_not_one_sided(repo):
    repo.edit(repo.sin, "参与计算的 Tensor。", "{zh: 参与计算的 Tensor。, en: The input.}")
    assert repo.changes("language", "other_language") == [("en", None)]


def test_a_glossary_text_is_told_once_and_fails_nothing(repo):
    repo.write("mappings/_glossary.yaml", f"terms:\n  - {{torch: input, note: {BOTH}}}\n")
    for file in (repo.sin, repo.unary("cos")):
        repo.edit(file, "    note: 参与计算的 Tensor。\n", "")
    repo.set_base()
    repo.edit("mappings/_glossary.yaml", "偏小", "偏大")
    section = repo.mapdoc("review", "main").stdout.split("\n### ")[1]
    assert section.startswith("Changed in one language only")
    assert "**Chinese changed, English did not** `torch.cos`, `torch.sin`" in section
    assert section.count(ENGLISH) == 1


@pytest.mark.parametrize(
    ("path", "text"),
    [
        ("mappings/_config.yaml", "title: TEXT"),
        ("mappings/_config.yaml", "left_out: [{names: [torch.a_*], reason: TEXT}]"),
        ("mappings/_glossary.yaml", "terms: [{torch: [unused, spare], note: TEXT}]"),
        ("mappings/_glossary.yaml", "terms: [{torch: input, note: TEXT}]"),  # Each row has its own.
        ("mappings/_glossary.yaml", "caveats: {unused: {note: TEXT}}"),
    ],
)
def test_a_text_that_no_record_shows_is_checked_too(repo, path, text):
    repo.write(path, f"{text.replace('TEXT', BOTH)}\n")
    repo.set_base()
    repo.edit(path, "偏小", "偏大")
    told = [change for change in repo.changes("after", "other_language") if change[1]]
    assert told == [("结果偏大。", ENGLISH)]
    assert "**Chinese changed, English did not**" in repo.report()


def test_the_names_left_out_are_a_setting_and_their_reason_is_not(repo):
    path = "mappings/_config.yaml"
    repo.write(path, f"left_out: [{{names: [torch.a_*], reason: {BOTH}}}]\n")
    repo.set_base()
    repo.edit(path, "偏小", "偏大")
    assert repo.changes("kind") == [("note",)]
    repo.edit(path, "a_*]", "a_*, torch.b]")
    assert repo.changes("kind", "after")[0] == ("settings", "torch.a_*, torch.b")
    repo.write(path, "left_out: []\n")
    assert repo.changes("kind", "before", "after") == [("settings", "torch.a_*", None)]
