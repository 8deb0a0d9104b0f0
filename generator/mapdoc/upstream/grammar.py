"""The file names, headings and phrases that upstream's format fixes."""

PAGES_FOLDER = "api_difference"
INDEX_FILE = "pytorch_api_mapping_cn.md"
EXPORT_FILE = "api_difference_info.json"
PUBLISHED_AT = (
    "https://www.paddlepaddle.org.cn/documentation/docs/zh/develop"
    "/guides/model_convert/convert_from_pytorch"
)
PAGE_LINK = "差异对比"
MANUAL_LINK = "原文档"

TABLE_HEADING = "参数映射"
EXAMPLES_HEADING = "转写示例"
TORCH_MARKER = "# PyTorch 写法"
PADDLE_MARKER = "# Paddle 写法"
RETURNS = "返回值"
ABSENT = "-"
BAR = "&#124;"
FENCE_INDENT = "  "
OVERLOAD_DIVIDER = "-" * 97

SAME = "参数完全一致"
MOVED = "参数位置不同，需按关键字传入"
ARGUMENT_ORDER = "(?:参数的?|两者)(?:位置|顺序)|(?:位置|顺序)(?:不同|不一致|相反)|关键字|调换|互换"
"""A pattern for the ways in which authors say that the arguments are in a different order."""
IN_DEVELOPMENT = "映射关系开发中"
