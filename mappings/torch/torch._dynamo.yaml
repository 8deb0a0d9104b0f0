api: torch._dynamo
description:
  zh: '`torch.compile` 的前端，从字节码中提取计算图。'
  en: The front end of `torch.compile`, which takes graphs from bytecode.
state: missing
reason:
  zh: 这是 `torch.compile` 的内部实现。Paddle 的对应功能是 `paddle.jit.to_static`，没有这些接口；只为编译而写的代码可以删去。
  en: This is part of the workings of `torch.compile`. Paddle's counterpart is `paddle.jit.to_static`, which has no such interface; delete code that is there only for compiling.
