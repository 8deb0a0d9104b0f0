"""Which pages link to the manual's guides."""

from fnmatch import filter as matching

from mapdoc.core.resources import bundled
from mapdoc.records.naming import api_of_stem
from mapdoc.website.manual import Guides

MANUAL = bundled("site/docs")


def test_a_page_links_to_its_guide_in_its_own_language():
    api = "torch.Tensor.__iadd__"
    assert Guides(MANUAL, "en").about(api) == (
        ("Operators and type promotion", "../manual/operators.html"),
    )
    assert Guides(MANUAL, "zh").about(api) == (("运算符与类型提升", "../manual/operators-zh.html"),)
    assert [link.url for link in Guides(MANUAL, "zh").about("torch.load")] == [
        "../manual/checkpoints.html"
    ]
    assert Guides(MANUAL, "en").about("torch.cos") == ()


def test_every_api_that_a_guide_names_has_a_record():
    apis = [api_of_stem(file.stem) for file in bundled("mappings").glob("torch*/*.yaml")]
    patterns = [pattern for guide in Guides(MANUAL, "en").all for pattern in guide.patterns]
    assert patterns
    assert [pattern for pattern in patterns if not matching(apis, pattern)] == []
