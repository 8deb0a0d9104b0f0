api: torch.utils.cpp_extension.BuildExtension
description:
  zh: 为扩展补上编译选项的 setuptools 构建命令。
  en: The setuptools build command that adds the compiler flags an extension needs.
signature: (*args, **kwargs)
paddle:
  api: paddle.utils.cpp_extension.BuildExtension
  signature: (*args, **kwargs)
params:
  - torch: args
    paddle: args
    note:
      zh: 传给 setuptools 的位置参数。
      en: Positional arguments for setuptools.
  - torch: kwargs
    paddle: kwargs
    note:
      zh: 传给 setuptools 的关键字参数。
      en: Keyword arguments for setuptools.
probe:
  skip:
    zh: 需要编译 C++ 源文件。
    en: Needs C++ sources to compile.
