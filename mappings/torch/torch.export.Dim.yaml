api: torch.export.Dim
description:
  zh: 导出时长度可变的一维。
  en: A dimension whose length varies in an export.
state: missing
reason:
  zh: Paddle 的导出方式不同：用 `paddle.static.InputSpec` 描述输入，长度可变的维写 `None`，再用 `paddle.jit.save` 保存、`paddle.jit.load` 读取。两边的文件互不相通。
  en: "Paddle exports in another way: describe the inputs with `paddle.static.InputSpec`, with `None` for a length that varies, then use `paddle.jit.save` and `paddle.jit.load`. Neither framework reads the other's files."
signature: (name, *, min=None, max=None)
