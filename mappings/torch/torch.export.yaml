api: torch.export
description:
  zh: 把模型导出为完整计算图的工具包。
  en: The toolkit for exporting a model as one whole graph.
state: missing
reason:
  zh: Paddle 的导出方式不同：用 `paddle.static.InputSpec` 描述输入，长度可变的维写 `None`，再用 `paddle.jit.save` 保存、`paddle.jit.load` 读取。两边的文件互不相通。
  en: "Paddle exports in another way: describe the inputs with `paddle.static.InputSpec`, with `None` for a length that varies, then use `paddle.jit.save` and `paddle.jit.load`. Neither framework reads the other's files."
