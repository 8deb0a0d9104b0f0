"""Upstream's thirteen categories. A mapping gets the last one that fits it."""

from enum import IntEnum


class Category(IntEnum):
    IDENTICAL = 1
    CALL_DIFFERS = 2
    RENAMED = 3
    PADDLE_MORE = 4
    DEFAULT_DIFFERS = 5
    TORCH_MORE = 6
    USAGE_DIFFERS = 7
    TYPE_DIFFERS = 8
    RETURN_DIFFERS = 9
    COMPOSITE = 10
    REMOVABLE = 11
    ALIAS = 12
    MISSING = 13

    @property
    def label(self) -> str:
        """The fixed name, as pages and JSON spell it."""
        return _UPSTREAM[self - 1][0]

    @property
    def folder(self) -> str | None:
        """Upstream's folder for such pages, or None where its format has only an index entry."""
        return _UPSTREAM[self - 1][1]

    @property
    def key(self) -> str:
        """The name in URLs and phrase files."""
        return self.name.lower().replace("_", "-")


_UPSTREAM = (
    ("API 完全一致", None),
    ("仅 API 调用方式不一致", "invok_only_diff"),
    ("仅参数名不一致", "args_name_diff"),
    ("paddle 参数更多", "paddle_more_args"),
    ("参数默认值不一致", "args_default_value_diff"),
    ("torch 参数更多", "torch_more_args"),
    ("输入参数用法不一致", "input_args_usage_diff"),
    ("输入参数类型不一致", "input_args_type_diff"),
    ("返回参数类型不一致", "output_args_type_diff"),
    ("组合替代实现", "composite_implement"),
    ("可删除", None),
    ("API 别名", None),
    ("功能缺失", None),
)

_NO_PARAMETER_DIFFERS = (Category.IDENTICAL, Category.CALL_DIFFERS)
_CLAIMS: dict[str, tuple[Category, ...]] = {
    **{
        "".join(name.lower().split()): (category,)
        for category in Category
        for name in (category.label, category.key, str(category.value))
    },
    "无参数": _NO_PARAMETER_DIFFERS,
    "参数完全一致": _NO_PARAMETER_DIFFERS,
    "仅paddle参数更多": (Category.PADDLE_MORE,),
    "仅参数默认值不一致": (Category.DEFAULT_DIFFERS,),
    "参数用法不一致": (Category.USAGE_DIFFERS,),
    "参数不一致": (Category.USAGE_DIFFERS, Category.TYPE_DIFFERS, Category.RETURN_DIFFERS),
}


def claimed_categories(claim: str) -> tuple[Category, ...]:
    """The categories that a label, key or number can mean: several for an old label, or none."""
    return _CLAIMS.get("".join(claim.lower().split()), ())
