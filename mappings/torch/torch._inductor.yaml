api: torch._inductor
description:
  zh: '`torch.compile` 的后端，负责生成内核。'
  en: The back end of `torch.compile`, which generates kernels.
state: missing
reason:
  zh: 这是 `torch.compile` 的内部实现。Paddle 的对应功能是 `paddle.jit.to_static`，没有这些接口；只为编译而写的代码可以删去。
  en: This is part of the workings of `torch.compile`. Paddle's counterpart is `paddle.jit.to_static`, which has no such interface; delete code that is there only for compiling.
