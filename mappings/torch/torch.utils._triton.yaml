api: torch.utils._triton
description:
  zh: 检测 Triton 是否可用。
  en: Finds out whether Triton can be used.
state: missing
reason:
  zh: 这是 `torch.compile` 的内部实现。Paddle 的对应功能是 `paddle.jit.to_static`，没有这些接口；只为编译而写的代码可以删去。
  en: This is part of the workings of `torch.compile`. Paddle's counterpart is `paddle.jit.to_static`, which has no such interface; delete code that is there only for compiling.
