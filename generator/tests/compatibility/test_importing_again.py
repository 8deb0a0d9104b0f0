"""Releases derive links differently. That alone does not change an imported record."""

import pytest

from mapdoc.core.outputs import write_outputs

PADDLE = "https://www.paddlepaddle.org.cn/documentation/docs/zh/develop/api/paddle"
TORCH = "https://docs.pytorch.org/docs/stable"
PAGE = """\
## [ 仅 API 调用方式不一致 ]torch.Tensor.kron

### [torch.Tensor.kron]({torch})

```python
torch.Tensor.kron()
```

### [paddle.Tensor.kron]({paddle})

```python
paddle.Tensor.kron()
```
"""
RECORD = "mappings/torch/torch.Tensor.kron.yaml"
DERIVED = {"torch": f"{TORCH}/generated/torch.kron.html#torch.kron", "paddle": ""}


def imported(project, **links):
    project.write("pages/torch.Tensor.kron.md", PAGE.format_map(DERIVED | links))
    project.mapdoc("import", "pages")
    return project.read(RECORD)


@pytest.mark.parametrize(
    "links",
    [
        {"torch": f"{TORCH}/generated/torch.Tensor.kron.html"},
        {"torch": f"{TORCH}/generated/torch.kron.html"},
        {"torch": f"{TORCH}/search.html?q=torch.Tensor.kron"},
        {"paddle": f"{PADDLE}/Tensor_cn.html"},
    ],
)
def test_a_link_that_was_left_to_be_derived_stays_so(project, links):
    before = imported(project)
    assert "url:" not in before
    assert imported(project, **links) == before


def test_a_stored_link_stays_when_it_comes_to_be_derivable(project):
    before = imported(project).replace("\nsignature:", f"\nurl: {DERIVED['torch']}\nsignature:")
    files = {RECORD.removeprefix("mappings/"): before}
    write_outputs(project.root / "mappings", files, maker="import")
    assert imported(project) == before


def test_a_link_that_the_page_changes_is_taken(project):
    imported(project)
    for link in (f"{PADDLE}/Tensor_cn.html#kron", "https://example.org/kron"):
        assert f"url: {link}\n" in imported(project, paddle=link)
    assert "url:" not in imported(project)
