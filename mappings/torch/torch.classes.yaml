api: torch.classes
description:
  zh: 扩展库登记的 C++ 类。
  en: The C++ classes that extensions register.
state: missing
reason:
  zh: 为 PyTorch 编译的算子不能在 Paddle 中加载。torchvision 的算子见 `paddle.vision.ops`；自己的算子用 `paddle.utils.cpp_extension.load` 重新编译。
  en: An operator built for PyTorch does not load in Paddle. For torchvision's, see `paddle.vision.ops`; build your own again with `paddle.utils.cpp_extension.load`.
