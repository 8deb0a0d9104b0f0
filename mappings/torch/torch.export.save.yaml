api: torch.export.save
description:
  zh: 把导出的程序写入文件。
  en: Writes an exported program to a file.
state: missing
reason:
  zh: Paddle 的导出方式不同：用 `paddle.static.InputSpec` 描述输入，长度可变的维写 `None`，再用 `paddle.jit.save` 保存、`paddle.jit.load` 读取。两边的文件互不相通。
  en: "Paddle exports in another way: describe the inputs with `paddle.static.InputSpec`, with `None` for a length that varies, then use `paddle.jit.save` and `paddle.jit.load`. Neither framework reads the other's files."
signature: (ep, f, *, extra_files=None, opset_version=None, pickle_protocol=2)
