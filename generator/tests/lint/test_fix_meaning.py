"""A safe fix keeps what a note says, and `review` folds no other change away."""

import re

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from mapdoc.core.source import Source
from mapdoc.findings.registry import RULES
from mapdoc.lint.fix import fixed
from mapdoc.review.sameness import same_words
from prose_support import description, lint, page, record

MEANT = {
    "a mark is the subject": [
        "分隔符默认为 ,。",
        "默认为 ,。",
        "默认为,。",
        "默认为，。",
        "默认为。。",
        "默认 ;。",
        "默认使用,。",
        "默认为 ,，Paddle 无此参数。",
        "分隔符可以是 , 或 ; 。",
        "可以是 ， 或 ； 。",
        "以.开头的文件。",
        "跳过.开头的文件。",
        "各项用,连接。",
        "分隔符是， 而不是分号。",
        "分隔符是, 而不是 ;。",
        "分隔符是, 而不是;。",
        "可以是， tab 或空格。",
        "句末的。 会被去掉。",
        "各项之间用 ; 隔开。",
        "把 ; 换成 , 再保存。",
        "把 。。 当作省略号。",
        "把 。， 换成句号。",
        "多个设备用,隔开。",
        "结尾是，，。",
        "其中?表示任意一维。",
        "其中:表示全部。",
        "，表示分隔。",
        ", 是默认值。",
        "逗号（,）之后的部分。",
        "英文逗号(,)之后的部分。",
        "遇到!就停止。",
        "上级目录..不可用。",
        "填充值为\u3000。",
        "当前目录写作 .",
        "前缀为 module.",
    ],
    "a tuple or a formula": [
        "形状为 (批大小,) 的张量。",
        "形状为（批大小,）的张量。",
        "形状为（批大小，）的张量。",
        "形状为 (批大小) 的张量。",
        "返回 (值, 索引)。",
        "形状写成 3,表示一维。",
        "输入 (N, 通道数, 高, 宽) 的张量。",
        "结果是 (总数-1)/步长。",
        "最大取到长度-1。",
        "调用 排序(列表) 即可。",
        "共有 n! 种排列。",
        "等价于 条件?甲:乙。",
        "取 起点..终点。",
        "传入 {第1层: 权重}。",
    ],
    "a format or an address": [
        "格式为 时:分:秒。",
        "依次给出时:分:秒。",
        "格式为 宽,高。",
        "编号如 gpu:编号,编号。",
        "形如 起点, 终点。",
        "地址为 tcp://主机:端口 。",
        "连接 file:///共享/目录a,b 即可。",
        "写明模块.函数即可。",
        "调用 Tensor.方法名即可。",
        "日期按%Y年%m月%d日输出。",
        "日期按 yyyy年MM月输出。",
        "保存到模型v2.pdparams。",
        "保存到 C:\\模型\\第1轮。",
        "文件名为检查点2.safetensors。",
        "解压数据集2.tar.gz后使用。",
        "词表里的##词1表示后缀。",
        "默认为 卷积层1。",
        "报错“维度不对,应为2”。",
        '报错 "维度不对，应为2。。"。',
        "写成 a,中文字 的形式。",
        "占位符<名字1>会被替换。",
        "传入--模式a即可。",
        "邮箱是张三a@b.cn。",
        "写 <code>甲,乙1</code> 即可。",
    ],
    "a word is a value": [
        "backend 可取 pytorch 或 paddle。",
        "可选值：pytorch 表示前者，paddle 表示后者。",
        "默认为 paddle。",
        "可选 paddle, pytorch, numpy。",
        "支持 pytorch 和 paddle 两个值。",
        "如果输入 paddle，则不转换。",
        "值等于 paddle 时生效。",
        "键 tensor 对应结果。",
        "当 mode 为 tensor 时生效。",
        "值为 true 的字符串。",
        "环境变量为 true 时生效。",
        "先执行 pip install paddlepaddle 再导入。",
        "用 python train.py 启动。",
        "位于 paddle 目录下。",
        "枚举 TENSOR 的取值。",
        "全角数字如１。",
        "键 api 对应名字。",
        "为 false 时不检查。",
        "输入１２３时报错。",
    ],
    "the words are right as they are": [
        "把输入输入到网络。",
        "支持支持向量机。",
        "需要撰写自定义算子。",
        "返回的字典没有该字段。",
        "两个 API 功能一致，仅名称不同。",
        "这一点 __important__ 不可忽略。",
    ],
}
ALL_MEANT = [text for texts in MEANT.values() for text in texts]
SLIPS = {
    "只在训练时生效。，": "只在训练时生效。",
    "对输入求和。，": "对输入求和。",
    "输入的Tensor。": "输入的 Tensor。",
    "可省略，默认为`None`。": "可省略，默认为 `None`。",
    "与paddle.nn.functional.relu相同。": "与 paddle.nn.functional.relu 相同。",
    "输入的张量,形状任意。": "输入的张量，形状任意。",
    "输入的张量, 形状任意。": "输入的张量，形状任意。",
    "输入的 Tensor,至少两维。": "输入的 Tensor，至少两维。",
    "数据类型,Paddle 无此参数。": "数据类型，Paddle 无此参数。",
    "仅参数名不一致。,可以省略。": "仅参数名不一致。可以省略。",
    "超时配置, Paddle 无此参数。": "超时配置，Paddle 无此参数。",
}


@pytest.mark.parametrize("text", ALL_MEANT)
def test_what_may_be_meant_is_not_fixed(text):
    for source in (record(text), record(text, "literal"), page(text)):
        assert [finding for finding in lint(source) if finding.fix] == []


@pytest.mark.parametrize(
    "text",
    [
        "The separator defaults to ,.",
        "Either , or ;",
        "The backend is pytorch or paddlepaddle.",
        "Set it to pytorch.",
        "Run pip install paddlepaddle first.",
        "The parent folder is ..",
        "A tuple needs a comma, as in 3,",
        "The folder defaults to ./",
        "Keys start with the prefix model;",
        "A label such as 类别1 is kept.",
    ],
)
def test_english_values_are_not_fixed(text):
    source = Source("torch.abs.yaml", f"api: torch.abs\ndescription: {{zh: 值。, en: '{text}'}}\n")
    assert lint(source)
    assert fixed(source, lint).text == source.text


@pytest.mark.parametrize(
    ("wrong", "right"),
    [
        ("沿哪一维计算 。", "沿哪一维计算。"),
        ("输入的 Tensor , 可以为空。", "输入的 Tensor，可以为空。"),
        ("步长(可选, 默认为 1)。", "步长（可选，默认为 1）。"),
        ("输入的字符串,长度任意", "输入的字符串，长度任意。"),
        ("可省略， 形状任意,默认为空。", "可省略，形状任意，默认为空。"),
        ("注意:只支持 CPU。", "注意：只支持 CPU。"),
        ("是否转置?默认为 true。", "是否转置？默认为 True。"),
        ("超时配置, paddle 无此参数", "超时配置，Paddle 无此参数。"),
        ("，沿哪一维求和。", "沿哪一维求和。"),
    ],
)
def test_unsafe_fixes_mend_the_rest(wrong, right):
    assert description(fixed(record(wrong), lint)) != right
    assert description(fixed(record(wrong), lint, unsafe=True)) == right
    assert fixed(page(wrong), lint, unsafe=True).text == page(right).text


MARK = "[，。、；：！？,.;:!?]"
PIECES = [
    *"，。、；：！？,.;:!?（）()“”\u3000\u200b１⼊-%",
    *[" ", " ", "  ", ",", ", ", "。，", "中", "输入的张量", "形状任意", "a", "3", "`x`", "$y$"],
    *["api", "false", "Pytorch", "Tenosr", "阀值", "表示表示", "需转写", "__len__", " Paddle "],
]


def unchangeable(note):
    """Its letters and digits, and the marks that stand alone, are repeated or end it."""
    # A comma that is stuck to a full stop may go, wherever the two stand.
    note = re.sub(r"(?<=\S)。[，,]", "。", note)
    alone = re.findall(rf"(?<!\S){MARK}+(?!\S)", note)
    repeated = [run[0] for run in re.finditer(rf"({MARK})\1+", note)]
    return re.findall(r"\w", note), alone, repeated, re.search(f"{MARK}*$", note)[0]


@settings(max_examples=600)
@given(st.lists(st.sampled_from(PIECES), min_size=1, max_size=8).map("".join), st.booleans())
def test_a_safe_fix_keeps_letters_and_telling_marks(note, is_english):
    assume(note.strip())
    text = f"{{zh: 值。, en: '{note}'}}" if is_english else f"'{note}'"
    source = record(text, "plain")
    mended = fixed(source, lint).text.split("'")[1]
    assert unchangeable(mended) == unchangeable(note)
    for finding in lint(source):
        fixes = RULES[finding.rule].fixes
        assert not finding.fix or fixes in ("safe", "partly safe")
        assert not finding.unsafe_fix or fixes in ("unsafe", "partly safe")


@given(st.lists(st.sampled_from(sorted(SLIPS)), max_size=3), st.sampled_from(ALL_MEANT))
def test_slips_before_a_literal_leave_it_whole(slips, meant):
    meant = meant.lstrip("，, ")
    text = "".join(slips) + meant
    assert description(fixed(record(text), lint)).endswith(meant)


@given(
    st.sampled_from(["默认为", "可以是", "以", "按", "分隔符用", "默认取", "遇到", "去掉标点"]),
    st.sampled_from(["", " "]),
    st.text(",.;:!?", min_size=1, max_size=2),
    st.sampled_from(["。", "开头。", "或空格。", "时报错。", "，其余同上。"]),
)
def test_a_named_mark_survives_a_fix_and_its_loss_is_shown(lead, gap, marks, rest):
    text = lead + gap + marks + gap + rest
    assert lead + gap + marks in description(fixed(record(text), lint))
    assert lead + gap + marks in fixed(page(text), lint).text
    assert not same_words(text, lead + rest)


@given(st.lists(st.sampled_from(sorted(SLIPS)), min_size=1, max_size=4))
def test_mended_slips_say_the_same(slips):
    mended = description(fixed(record("".join(slips)), lint))
    assert mended == "".join(SLIPS[slip] for slip in slips)
    assert same_words("".join(slips), mended)


@pytest.mark.parametrize(
    "body",
    [
        "params:\n  - {paddle: x, set: &v '1', note: {zh: 值。, en: *v}}",
        "params:\n  - {paddle: x, note: &v '1', set: *v}",
        "description: &v 第1个\nexamples:\n  - code: *v",
        "description: {zh: &v Tensor, en: *v}",
        "description: &v {zh: 第1个}\nignore: *v",
    ],
)
def test_a_note_that_an_alias_also_uses_otherwise_is_only_reported(body):
    source = Source("torch.abs.yaml", f"api: torch.abs\n{body}\n")
    assert lint(source)
    assert not any(finding.fix or finding.unsafe_fix for finding in lint(source))


@pytest.mark.parametrize(
    "body",
    [
        "说明如下：\n\n    x = 甲,乙1",
        "### 转写示例\n```python\n# torchvision 写法\na\n# paddlenlp 写法\nb\n```",
        "### 参数映射\n| torch 2.1 | PaddlePaddle | 是否必填 |\n| - | - | - |",
        "### 参数映射\n| PyTorch | PaddlePaddle | 备注 |\n| - | - | - |\n| returns | out | 值。 |",
    ],
)
def test_a_page_keeps_its_indented_code_and_labels_that_say_more(body):
    source = Source("torch.abs.md", f"## [ 仅参数名不一致 ]torch.abs\n{body}\n")
    assert lint(source)
    assert fixed(source, lint, unsafe=True).text == source.text


def test_a_note_that_is_shared_between_rows_is_fixed():
    text = "api: torch.abs\nparams:\n  - {torch: a, note: &n 第1个}\n  - {torch: b, note: *n}\n"
    assert fixed(Source("torch.abs.yaml", text), lint).text == text.replace("第1个", "第 1 个")


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("分隔符默认为 ,。", "分隔符默认为 ;。"),
        ("分隔符可以是 , 或 ; 。", "分隔符可以是，或。"),
        ("形状为 (批大小,) 的", "形状为（批大小）的"),
        ("以.开头的文件", "以。开头的文件"),
        ("格式为 时:分:秒", "格式为 时：分：秒"),
        ("tcp://主机:端口", "tcp://主机：端口"),
        ("取 x[1:] 的值", "取 x[1] 的值"),
        ("默认为 '1'。", "默认为 1。"),
        ("默认为 ' '。", "默认为 ''。"),
        ("默认为 1.。", "默认为 1。"),
        ("不，需要转写。", "不需要转写。"),
        ("支持复数。", "支持复数？"),
        ("The separator is ,.", "The separator is ;."),
    ],
)
def test_review_shows_a_mark_that_carries_meaning(before, after):
    assert not same_words(before, after)
