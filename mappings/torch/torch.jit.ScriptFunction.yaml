api: torch.jit.ScriptFunction
description:
  zh: 由 TorchScript 编译的函数。
  en: A function that TorchScript has compiled.
state: missing
reason:
  zh: Paddle 没有 TorchScript。模型继承 `paddle.nn.Layer`，用 `paddle.jit.to_static` 转换，用 `paddle.jit.save` 导出。
  en: Paddle has no TorchScript. Derive the model from `paddle.nn.Layer`, convert it with `paddle.jit.to_static`, and export it with `paddle.jit.save`.
