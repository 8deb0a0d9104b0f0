"""Words in prose: names, fixed phrases, typos, and text that Markdown would take for markup."""

import re
from collections.abc import Iterator
from functools import cache, lru_cache
from unicodedata import normalize

from mapdoc.lint.prose import BREAK, HAN, Prose, is_untranslated
from mapdoc.lint.rule import Hit, rule
from mapdoc.upstream.recognition import could_be_page

_NAMES = {name.lower(): name for name in ("PyTorch", "PaddlePaddle", "PaConvert", "NumPy")}
# In lower case these are also modules or values, so only Chinese beside them makes them names.
_NAMES_IN_CHINESE = {name.lower(): name for name in ("Paddle", "Python", "API", "Tensor")}
_RIGHT_NAMES = {*_NAMES.values(), *_NAMES_IN_CHINESE.values(), "numpy"}
_NAME = re.compile(
    r"[PpNnAaTt](?<![\w./\\=@-].)(?i:ytorch|addle(?:paddle)?|aconvert|umpy|ython|pi|ensor|orch)"
    r"(?![\w/\\=(\x03\x05-]|\.\w)",
    re.ASCII,
)
_TENSOR_PARAMETER = r"[(,]\s*tensor\s*[,=:)]"


@rule("wording/name", "prose", "warning", fixes="unsafe")
def name(prose: Prose) -> Iterator[Hit]:
    """A name is not spelled as its owner spells it.

    Write `PyTorch`, `Paddle`, `PaddlePaddle`, `PaConvert`, `NumPy`, `Python`, `API` and
    `Tensor`. A bare `torch` counts where it is set against Paddle. A module's name belongs in
    backticks.

    Bad:
        Pytorch 中默认为 0。

    Good:
        PyTorch 中默认为 0。
    """
    for word in _NAME.finditer(prose.text):
        if word[0] not in _RIGHT_NAMES and (proper := _proper_name(prose, word)):
            yield prose.hit_at(*word.span(), f"Write `{proper}`, not `{word[0]}`.", proper)


def _proper_name(prose: Prose, word: re.Match[str]) -> str | None:
    key, (start, end) = word[0].lower(), word.span()
    if key in _NAMES:
        return _NAMES[key]
    before, after = prose.around(start, end)
    is_label = word[0] in ("torch", "paddle") and after.startswith(" 参数更多")
    if is_label or start >= prose.end or HAN not in prose.shape[start - 2 : end + 2]:
        return None
    if key == "torch":
        against_paddle = re.search(r"[Pp]addle(?![.\w])|无此参数", before + after, re.ASCII)
        return "PyTorch" if against_paddle else None
    if key == "tensor" and _has_tensor_parameter(prose.source_at(start).text):
        return None
    return _NAMES_IN_CHINESE[key]


@lru_cache(maxsize=8)
def _has_tensor_parameter(text: str) -> bool:
    return re.search(_TENSOR_PARAMETER, text) is not None


_WORD = re.compile(r"[A-Za-z](?<![\w./\\=@-].)[A-Za-z]{3,11}+(?![\w/\\=(\x05-]|\.\w)", re.ASCII)
_VOCABULARY = (
    "PyTorch Paddle Tensor True False None torch dtype shape float tuple input output function"
    " default device Embedding Optimizer parameter padding"
)


@cache
def _misspellings() -> dict[str, str]:
    """Map likely typos to the common word meant: two letters swapped, or one doubled or lost."""
    typos = {}
    for word in _VOCABULARY.split():
        low = word.lower()
        for at in range(1, len(low) - 1):
            typos[low[:at] + low[at + 1] + low[at] + low[at + 2 :]] = word
            if len(low) > 5:
                typos[low[:at] + low[at] + low[at:]] = typos[low[:at] + low[at + 1 :]] = word
        typos.pop(low, None)
    return {typo: word for typo, word in typos.items() if typo not in ("tenor", "deice")}


_CHINESE_TYPOS = {
    "默认既可": "默认即可",
    "撰写方式": "转写方式",
    "需要撰写": "需要转写",
    "参数名不一至": "参数名不一致",
    "功能一至": "功能一致",
    "无次参数": "无此参数",
    "无比参数": "无此参数",
    "阀值": "阈值",
    "规一化": "归一化",
}
_REPEATABLE = "表示|参数|默认|需要|两者|具体|如下|一致|输入|输出|功能|是否|支持|转写|其中|可以"
_CHINESE_TYPO = re.compile("|".join(_CHINESE_TYPOS))
_REPEAT = re.compile(
    rf"({_REPEATABLE}|的(?<!目的)(?!的确)|仅(?=仅参数)|Paddle |PyTorch |Tensor )\1"
    r"|(Paddle 无此参数，|PyTorch 无此参数，|仅参数名不一致[，。]|需要转写[，。])\2"
)
_LOWER_BOOLEAN = re.compile(r"(?:(?<=[为是])|(?<=[为是] ))(?:true|false)(?![\w.])", re.ASCII)


@rule("wording/typo", "prose", "warning", fixes="unsafe")
def typo(prose: Prose) -> Iterator[Hit]:
    """A common word is mistyped, or typed twice.

    Bad:
        表示表示输入的 Tenosr。

    Good:
        表示输入的 Tensor。
    """
    known = _misspellings()
    typos = [(w, known[w[0].lower()]) for w in _WORD.finditer(prose.text) if w[0].lower() in known]
    typos += [(w, _CHINESE_TYPOS[w[0]]) for w in _CHINESE_TYPO.finditer(prose.text)]
    typos += [(w, w[1] or w[2]) for w in _REPEAT.finditer(prose.text)]
    typos += [(w, w[0].title()) for w in _LOWER_BOOLEAN.finditer(prose.text)]
    for word, right in typos:
        yield prose.hit_at(
            *word.span(), f"Write `{right.strip()}`, not `{word[0].strip()}`.", right
        )


_PHRASES = {
    "无此参数": r"没有[此该这]个?参数|无该参数|(?:无|没有)[此该](?:字段|入参|参(?=[，。]))",
    "仅参数名不一致": r"仅(?:参数)?(?:名称|名字|命名)不(?:一致|同)|仅参数名(?:不同|不一样|有差异)",
    "参数默认值不一致": r"参数默认值(?:不同|不一样)",
    "保持默认即可": r"(?:使用|采用)默认值?即可|保持默认(?:值即可|值?就[行好可])",
    "需要转写": r"需(?:要进行|进行)?转写(?=[，。；\0])",
    "暂无转写方式": r"暂时?(?:无|没有)转写方[法案]|暂(?:时无|时?没有)转写方式|暂时?无法转写",
    "可直接删除": r"可以直接删除(?=[，。；\0])|直接删除(?<=[，。]直接删除)即可",
    "一般对网络训练结果影响不大": r"一般对(?:网络训练|网络|训练结果|训练)影响不大",
}
_FORMS = "|".join(f"({forms})" for forms in _PHRASES.values())
# Most positions fail on this one character, before any form is tried.
_PHRASE = re.compile(f"(?=[没无仅参使采保需暂可直一])(?:{_FORMS})")
_LACKS = re.compile("无此参数")
_WHO_LACKS = re.compile(r"(?<![\w.])(?:(PaddlePaddle|飞桨|Paddle 中)|PyTorch 中) ?$", re.ASCII)


@rule("wording/fixed-phrase", "prose", "warning", fixes="unsafe")
def fixed_phrase(prose: Prose) -> Iterator[Hit]:
    """One of the format's fixed phrases is put in other words.

    Tools and readers search for the phrases as they are: `Paddle 无此参数`, `仅参数名不一致`,
    `需要转写`, `暂无转写方式`, `可直接删除`, `保持默认即可`.

    Bad:
        输出的位置，Paddle 没有此参数，需要进行转写。

    Good:
        输出的位置，Paddle 无此参数，需要转写。
    """
    for found in prose.find(_PHRASE, prose.text):
        right = list(_PHRASES)[(found.lastindex or 0) - 1]
        # `无需转写` says the opposite.
        if prose.text[found.start() - 1] not in "无不":
            # This form is not read as a decision, so rewording it would make one.
            fix = None if found[0] == "直接删除即可" else right
            yield prose.hit_at(*found.span(), f"Write `{right}`, not `{found[0]}`.", fix)
    for found in prose.find(_LACKS, prose.text):
        if who := _WHO_LACKS.search(prose.text, max(found.start() - 14, 0), found.start()):
            right = "Paddle " if who[1] else "PyTorch "
            yield prose.hit_at(*who.span(), f"Write `{right}无此参数`.", right)


_FIELD = re.compile(r"[此该]字段")


@rule("wording/field", "prose", "warning")
def field(prose: Prose) -> Iterator[Hit]:
    """A note calls its parameter a field.

    Bad:
        api: torch.abs
        params:
          - {torch: out, note: 此字段用于保存结果。}

    Good:
        api: torch.abs
        params:
          - {torch: out, note: 此参数用于保存结果。}
    """
    for word in prose.find(_FIELD, prose.text):
        if prose.passage_at(word.start()).param:
            yield prose.hit_at(*word.span(), f"Write `{word[0][0]}参数`, not `{word[0]}`.")


@rule("wording/not-chinese", "prose")
def not_chinese(prose: Prose) -> Iterator[Hit]:
    """A text that the Chinese pages show has words, but no Chinese.

    A record's plain text is its Chinese. English goes beside it, under `en`.

    Sample:
          api: torch.abs
        - description: The absolute value.
        + description: {zh: 绝对值。, en: The absolute value.}
    """
    for passage, start in zip(prose.passages, prose.starts, strict=False):
        if is_untranslated(passage, prose.shape[start : start + len(passage.text)]):
            if not could_be_page(prose.source_at(start).path):
                yield prose.hit_at(start, start, "This is not Chinese. Write `{zh: …, en: …}`.")
            # A page's other text may be code, a formula or a quotation.
            elif passage.kind == "note":
                yield prose.hit_at(start, start, "This note is not Chinese. Translate it.")


_LOOK_ALIKE = re.compile("[\u2e80-\u2fdf\uf900-\ufaff０-９Ａ-Ｚａ-ｚ．аеорсхАЕОРСТο]")
_MEANT = dict(
    zip(
        "аеорсхАЕОРСТο⻓⻔⻅⻆⻋⻚⻛⻜⻢⻬⺠⻄",
        "aeopcxAEOPCTo长门见角车页风飞马齐民西",
        strict=True,
    )
)


@rule("wording/look-alike", "prose", fixes="unsafe")
def look_alike(prose: Prose) -> Iterator[Hit]:
    """A character only looks like the one that is meant.

    Text copied from a PDF has radicals in the place of Han characters, and no search finds it.
    Full-width letters and digits, and Cyrillic letters in a Latin word, count too.

    Bad:
        输⼊的张量。

    Good:
        输入的张量。
    """
    for found in _LOOK_ALIKE.finditer(prose.raw):
        char, (start, end) = found[0], found.span()
        beside = (prose.raw[start - 1], prose.raw[end])
        if char < "\u2e80" and not any(other.isascii() and other.isalpha() for other in beside):
            continue
        meant = _MEANT.get(char) or normalize("NFKC", char)
        advice = "Retype it." if meant == char else f"Write `{meant}` (U+{ord(meant[0]):04X})."
        fixable = meant != char and prose.text[start] == char
        message = f"`{char}` is U+{ord(char):04X}, a look-alike. {advice}"
        yield prose.hit_at(start, end, message, meant if fixable else None)


_MARKUP = re.compile(
    r"__(?<![A-Za-z0-9_\\]__)[a-z]\w{0,40}?__(?![A-Za-z0-9_])"
    r"|<[A-Za-z][A-Za-z0-9-]*+(?: [\w .:-]{0,60})?>"
    r"|\*(?<=[A-Za-z0-9)]\*)[A-Za-z0-9(][^*\n\0]{0,60}(?<=[A-Za-z0-9)])\*(?=[A-Za-z0-9(])",
    re.ASCII,
)
_SPECIAL_METHODS = {*dir(type), *dir(list), "__next__", "__enter__", "__exit__"}


@rule("wording/accidental-markup", "prose", "warning", fixes="unsafe")
def accidental_markup(prose: Prose) -> Iterator[Hit]:
    """Markdown takes part of the text for markup, and hides it.

    A bare `__call__` turns bold, `H*W*C` loses its stars and `<int>` vanishes as a tag.

    Bad:
        任何实现了 __call__ 的对象。

    Good:
        任何实现了 `__call__` 的对象。
    """
    for found in prose.find(_MARKUP, prose.bare):
        start, end = found.span()
        effect = {"_": "bold", "<": "an HTML tag", "*": "italics"}[found[0][0]]
        stands_alone = prose.text[start - 1] not in f".{BREAK}" and prose.text[end] not in ".(\5"
        # Any other word between underscores may be meant as bold.
        is_method = found[0] in _SPECIAL_METHODS and stands_alone and prose.text[start] == "_"
        message = f"Markdown reads `{found[0]}` as {effect}. Put the code in backticks."
        yield prose.hit_at(start, end, message, f"`{found[0]}`" if is_method else None)
