api: torch.SymInt
url: https://docs.pytorch.org/docs/stable/torch.html#torch.SymInt
description:
  zh: 编译或导出时，由未知的形状算出的符号整数。
  en: A symbolic `int` that stems from an unknown shape, in compiled or exported code.
signature: (node)
prose:
  zh: 在动态图中，这样的值就是 Python 的 `int`，类型注解和 `isinstance` 中写 `int` 即可。静态图中的未知长度是 -1，要用 `paddle.shape(x)` 读取。
  en: In dynamic mode such a value is a Python `int`, so write that in annotations and `isinstance`. In a static graph an unknown size is -1; read it with `paddle.shape(x)`.
examples:
  - setup: x = torch.arange(12.0).reshape(3, 4)
    torch: result = isinstance(x.shape[0], (int, torch.SymInt))
    paddle: result = isinstance(x.shape[0], int)
