api: torch.version.cuda
description:
  zh: 编译时所用的 CUDA 版本，没有则为 `None`。
  en: The CUDA version of the build, or `None`.
recipe: paddle.version.cuda() if paddle.is_compiled_with_cuda() else None
probe:
  skip:
    zh: 结果描述的是各自的安装，无从比较。
    en: The result describes each installation, so there is nothing to compare.
alternatives:
  - api: paddle.version.cuda
    note:
      zh: 它是函数，且在 CPU 版中返回字符串 `'False'`，而不是 `None`。
      en: It is a function, and in a CPU build it returns the string `'False'`, not `None`.
