api: torch.utils.cpp_extension.BuildExtension.with_options
description:
  zh: 返回带有预设选项的 `BuildExtension` 子类。
  en: Returns a subclass of `BuildExtension` with preset options.
signature: (**options)
paddle:
  api: paddle.utils.cpp_extension.BuildExtension.with_options
  signature: (**options)
params:
  - torch: options
    paddle: options
    note:
      zh: 构造时固定传入的选项，如 `no_python_abi_suffix`。
      en: Options to fix at construction, such as `no_python_abi_suffix`.
probe:
  skip:
    zh: 需要编译 C++ 源文件。
    en: Needs C++ sources to compile.
