api: torch.jit.RecursiveScriptModule
description:
  zh: 连同子模块一起编译的模块。
  en: A module compiled together with its submodules.
state: missing
reason:
  zh: Paddle 没有 TorchScript。模型继承 `paddle.nn.Layer`，用 `paddle.jit.to_static` 转换，用 `paddle.jit.save` 导出。
  en: Paddle has no TorchScript. Derive the model from `paddle.nn.Layer`, convert it with `paddle.jit.to_static`, and export it with `paddle.jit.save`.
signature: (cpp_module)
