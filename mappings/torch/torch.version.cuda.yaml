api: torch.version.cuda
description:
  zh: 编译时所用的 CUDA 版本，没有则为 `None`。
  en: The CUDA version of the build, or `None`.
paddle:
  api: paddle.version.cuda
  signature: ()
recipe: paddle.version.cuda() if paddle.is_compiled_with_cuda() else None
returns:
  action: rewrite
  note:
    zh: Paddle 的是函数而不是属性，且在 CPU 版中返回字符串 `'False'` 而不是 `None`，所以要先判断。
    en: Paddle's is a function, not an attribute, and a CPU build returns the string `'False'` and not `None`, so check first.
examples:
  - for: [returns]
    torch: result = torch.version.cuda
    paddle: result = paddle.version.cuda() if paddle.is_compiled_with_cuda() else None
    skip:
      zh: 结果描述的是各自的安装，无从比较。
      en: Each result describes its own installation, so they cannot be compared.
probe:
  skip:
    zh: 结果描述的是各自的安装，无从比较。
    en: The result describes each installation, so there is nothing to compare.
