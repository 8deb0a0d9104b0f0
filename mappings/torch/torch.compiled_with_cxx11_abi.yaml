api: torch.compiled_with_cxx11_abi
description:
  zh: PyTorch 是否按 C++11 的 ABI 编译。
  en: Whether PyTorch was built with the C++11 ABI.
state: missing
reason:
  zh: Paddle 不提供这项查询。用 `paddle.utils.cpp_extension` 编译扩展，不要自行指定 ABI 选项。
  en: Paddle cannot be asked. Build extensions with `paddle.utils.cpp_extension`, and pass no ABI option of your own.
