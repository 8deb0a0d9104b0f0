api: torch.version.cuda
description:
  zh: 编译时所用的 CUDA 版本，没有则为 `None`。
  en: The CUDA version of the build, or `None`.
paddle:
  api: paddle.version.cuda
  signature: ()
composite: true
recipe: paddle.version.cuda() if paddle.is_compiled_with_cuda() else None
probe:
  skip:
    zh: 结果描述的是各自的安装，无从比较。
    en: The result describes each installation, so there is nothing to compare.
prose:
  zh: 它是函数而不是属性，且在 CPU 版中返回字符串 `'False'` 而不是 `None`，所以要先判断。
  en: It is a function, not an attribute, and in a CPU build returns the string `'False'` and not `None`, so check first.
