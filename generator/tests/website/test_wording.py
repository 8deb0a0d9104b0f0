"""Phrases, and a record's text as HTML."""

import ast
import re
from html import unescape
from pathlib import Path
from typing import get_args

import pytest
from hypothesis import given
from hypothesis import strategies as st

import mapdoc
from mapdoc.catalogue.category import Category
from mapdoc.core.resources import bundled
from mapdoc.observed.differences import DifferenceKind
from mapdoc.observed.evidence import Reason
from mapdoc.records.model import InputKind, State
from mapdoc.views.label import Label
from mapdoc.views.markup import blocks_html, python_html
from mapdoc.views.phrases import Phrases

PIECES = [
    "`",
    "```",
    "$",
    "$$",
    "\n",
    "- ",
    "[a]",
    "(https://a.b/",
    '"',
    ")",
    "<b>",
    "&lt;",
    "中",
    " ",
]
TEXTS = st.lists(st.sampled_from([*PIECES, "\\text{", "}", "x^2", "#", "'", "\\"])).map("".join)


def test_both_languages_have_the_same_phrases_with_the_same_gaps():
    groups = re.findall(r"^(\w+):", bundled("templates/phrases/zh.yaml").read_text("utf-8"), re.M)

    def gaps(language):
        phrases = Phrases(language)
        found = {(name, *item) for name in groups for item in phrases.group(name).items()}
        return {(name, key): set(re.findall(r"{\w+}", text)) for name, key, text in found}

    assert gaps("zh") == gaps("en")


def test_every_word_of_the_model_has_a_phrase():
    phrases = Phrases("zh")
    assert phrases.group("category") == {category.key: category.label for category in Category}
    for group in ("label", "label-meaning"):
        assert phrases.group(group).keys() == set(get_args(Label))
    for group in ("difference", "shown"):
        assert phrases.group(group).keys() == {*get_args(DifferenceKind), "crash"}
    # A caveat that was not run makes the label `cases`, so that reason is never shown.
    reasons = {*get_args(Reason), "older"} - {"caveat-not-run"}
    assert phrases.group("reason").keys() == phrases.group("why").keys() == reasons
    assert phrases.group("inputs").keys() >= set(get_args(InputKind))
    assert phrases.group("standing").keys() == {"alias", *get_args(State)}


def test_every_class_of_input_that_verify_tries_has_a_phrase():
    """Read from the source, since the worker's modules need the frameworks."""
    source = (Path(mapdoc.__file__).parent / "verify/probes/variations.py").read_text("utf-8")
    pairs = [node.elts for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Tuple)]
    classes = {
        pair[0].value
        for pair in pairs
        if len(pair) == 2
        and isinstance(pair[0], ast.Constant)
        and isinstance(pair[0].value, str)
        and not isinstance(pair[1], ast.Constant)
    }
    assert {"ordinary", "nan", "0-d"} <= classes
    classes |= {"half", "boolean", "complex", "gradient", "long", "fresh-weights"}
    for language in ("zh", "en"):
        assert classes <= Phrases(language).group("inputs").keys()


@pytest.mark.parametrize(
    ("text", "html"),
    [
        ("用 `a<b` 和 __call__", "<p>用 <code>a&lt;b</code> 和 __call__</p>"),
        ("`$a$` costs $5 or $6", "<p><code>$a$</code> costs $5 or $6</p>"),
        ("[`a`](https://a.b/?c&d)", '<p><a href="https://a.b/?c&amp;d"><code>a</code></a></p>'),
        ("[a](data:x) x[0](y)", "<p>[a](data:x) x[0](y)</p>"),
        ("a\n- b\n- c\n\n1. d", "<p>a</p><ul><li>b</li><li>c</li></ul><ol><li>d</li></ol>"),
        ("- 1 表示全部", "<p>- 1 表示全部</p>"),
        ("*a* <b> &lt; ![c](d)", "<p>*a* &lt;b&gt; &amp;lt; ![c](d)</p>"),
        ("```py\n- $a$\n```", '<div class="code"><pre><code>- $a$</code></pre></div>'),
        (
            "$a<b$",
            '<p><math display="inline"><mrow><mi>a</mi><mo>&lt;</mo><mi>b</mi></mrow></math></p>',
        ),
        ("$\\left( x$", "<p><code>$\\left( x$</code></p>"),
    ],
)
def test_markup(text, html):
    assert str(blocks_html(text)).replace("\n", "") == html


def test_a_deeply_nested_list_loses_no_text():
    assert re.findall("inner|after", blocks_html("- " * 50 + "inner\n\nafter")) == [
        "inner",
        "after",
    ]


@given(TEXTS)
def test_text_never_makes_an_element_or_attribute_of_its_own(text):
    for tag in re.findall("<[^>]*>?", blocks_html(text)):
        assert re.fullmatch(
            r'</?(p|ul|ol|li|pre|code|div|span|a|m[a-z]+)( (?!href)[a-z]+="[^"<]*")*>'
            r'|<a href="https://[^"<]*">',
            tag,
        )


@given(TEXTS)
def test_highlighting_keeps_the_code(code):
    assert unescape(re.sub("<[^>]*>", "", str(python_html(code)))) == code


def test_code_is_coloured_and_stays_text():
    assert python_html("x1 < 1e-5 or r'#<b>' # &\n'if") == (
        'x1 &lt; <span class="m">1e-5</span> <span class="k">or</span> '
        """<span class="s">r'#&lt;b&gt;'</span> <span class="c"># &amp;</span>\n"""
        """<span class="s">'if</span>"""
    )
