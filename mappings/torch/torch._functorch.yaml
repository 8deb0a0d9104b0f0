api: torch._functorch
description:
  zh: 函数变换和提前求导的内部实现。
  en: The workings of function transforms and ahead-of-time differentiation.
state: missing
reason:
  zh: 这是 `torch.compile` 的内部实现。Paddle 的对应功能是 `paddle.jit.to_static`，没有这些接口；只为编译而写的代码可以删去。
  en: This is part of the workings of `torch.compile`. Paddle's counterpart is `paddle.jit.to_static`, which has no such interface; delete code that is there only for compiling.
