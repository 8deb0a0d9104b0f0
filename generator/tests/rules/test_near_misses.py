"""Faults that look much like something that is right."""

import pytest

from rule_support import found_in

TORCH = "https://docs.pytorch.org/docs/stable/"
PADDLE = "https://www.paddlepaddle.org.cn/documentation/docs/zh/develop/api/paddle/"


def in_record(rule, text, api="torch.abs"):
    return found_in(f"{api}.yaml", f"api: {api}\n{text}\n").count(rule)


@pytest.mark.parametrize(
    ("text", "is_reported"),
    [
        ("默认为 0）。", True),
        ("默认为 1) 时不填充。", True),
        ("长度为 n），不能为负。", True),
        ("取值：1）。", True),
        ("分两步：1）排序；2）去重，默认为 0）。", True),
        ("分两步：1）排序；2）去重。", False),
        ("先 a) 排序再 b) 去重。", False),
        ("1）排序，其余同 1）。", False),
    ],
)
def test_a_bracket_after_a_number_is_a_label_only_in_a_list(text, is_reported):
    assert in_record("punctuation/unbalanced", f"description: {text}") == is_reported


@pytest.mark.parametrize(
    ("api", "url", "is_reported"),
    [
        ("torch.norm", f"{TORCH}generated/torch.linalg.norm.html", True),
        ("torch.Tensor.norm", f"{TORCH}generated/torch.linalg.norm.html", True),
        ("torch.nn.Module.to", f"{TORCH}generated/torch.Tensor.to.html", True),
        ("torch.amp.autocast", f"{TORCH}amp.html#torch.cuda.amp.autocast", True),
        ("paddle.abs", f"{PADDLE}sparse/abs_cn.html", True),
        ("paddle.Tensor.abs", f"{PADDLE}sparse/abs_cn.html", True),
        ("paddle.nn.ReLU", f"{PADDLE}sparse/nn/ReLU_cn.html", True),
        ("paddle.vision.transforms.pad", f"{PADDLE}nn/functional/pad_cn.html", True),
        ("torch.Tensor.abs", f"{TORCH}generated/torch.abs.html", False),
        ("torch.celu", f"{TORCH}generated/torch.nn.functional.celu.html", False),
        ("torch.i0", f"{TORCH}special.html#torch.special.i0", False),
        ("torch.nn.Flatten", f"{TORCH}generated/torch.nn.modules.flatten.Flatten.html", False),
        ("paddle.Tensor.qr", f"{PADDLE}linalg/qr_cn.html", False),
        ("paddle.cholesky", f"{PADDLE}linalg/cholesky_cn.html", False),
    ],
)
def test_a_link_to_the_same_name_in_another_namespace(api, url, is_reported):
    if api.startswith("torch"):
        assert in_record("link/other-api", f"url: {url}", api) == is_reported
    else:
        assert in_record("link/other-api", f"paddle:\n  api: {api}\n  url: {url}") == is_reported


@pytest.mark.parametrize(
    ("setup", "count"),
    [
        ("x = torch.ones(size)", 1),
        ("x = [tensor(n) for n in range(2)]", 1),
        ("size = 2; x = torch.tensor(np.ones(size))", 0),
    ],
)
def test_a_setup_defines_what_it_reads_itself(setup, count):
    example = f"examples:\n  - setup: {setup}\n    torch: torch.abs(x)\n    paddle: paddle.abs(x)"
    assert in_record("example/undefined-name", example) == count
