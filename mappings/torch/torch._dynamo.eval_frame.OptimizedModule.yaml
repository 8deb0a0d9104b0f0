api: torch._dynamo.eval_frame.OptimizedModule
description:
  zh: '`torch.compile` 包在模块外面的类。'
  en: The class in which `torch.compile` wraps a module.
state: removable
reason:
  zh: '`paddle.jit.to_static` 返回的仍是原来的层，没有 `_orig_mod` 可以取出；删去解包的分支。'
  en: '`paddle.jit.to_static` returns the layer itself, with no `_orig_mod` to take out; delete the branch that unwraps it.'
signature: (mod, dynamo_ctx)
