"""Caveats and probes of image transforms."""

import pytest

pytestmark = pytest.mark.frameworks

OURS, THEIRS = "torchvision.transforms", "paddle.vision.transforms"
CAVEAT = """caveats:
  - note: 不同。
    inputs: [%s]
    example:
      setup: x = torch.rand(3, 2, 2)
      torch: torchvision.transforms.%s(x)
      paddle: paddle.vision.transforms.vflip(x)"""


@pytest.fixture(scope="module")
def ran(new_project):
    """Each record mirrors the wrong way, so every image differs."""
    project = new_project()
    for name, kind in [
        ("functional.hflip", "image-tensor"),
        ("v2.functional.hflip", "not-rgb"),
        ("v2.functional.horizontal_flip", "pil"),
    ]:
        signature = "(inpt)" if name.startswith("v2") else "(img)"
        project.pair(f"{OURS}.{name}", signature, f"{THEIRS}.vflip", "(img)", CAVEAT % (kind, name))
    rest = "by_keyword: true\nparams: [{torch: degrees, paddle: degrees}, {paddle: interpolation}, "
    project.pair(
        f"{OURS}.RandomRotation",
        "(degrees, *, expand=False)",
        f"{THEIRS}.RandomRotation",
        "(degrees, interpolation='nearest', expand=False)",
        rest + "{torch: expand, paddle: expand}]",
    )
    project.verify("*", expect=1)
    return project


@pytest.mark.parametrize(
    ("name", "explained"),
    [
        ("functional.hflip", True),
        ("v2.functional.hflip", False),
        ("v2.functional.horizontal_flip", False),
    ],
)
def test_a_kind_of_image_covers_only_its_own_calls(ran, name, explained):
    found = [d for d in ran.differences(f"{OURS}.{name}") if d["inputs"] == "ordinary"]
    assert found
    assert all(d.get("explained") for d in found) is explained


def test_a_shape_that_is_drawn_at_random_is_no_difference(ran):
    api = f"{OURS}.RandomRotation"
    # Both hand a PIL image to PIL. On a tensor with an odd side the canvases do differ.
    shapes = {d["inputs"] for d in ran.differences(api) if d["kind"] == "shape"}
    assert shapes == {"ordinary"}
