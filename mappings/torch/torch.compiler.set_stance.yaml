api: torch.compiler.set_stance
description:
  zh: 设定何时重新编译、何时直接执行。
  en: Sets when to compile again and when to run eagerly.
state: removable
reason:
  zh: 它只是给 `torch.compile` 的提示，不改变结果，Paddle 用不到。
  en: It is only a hint to `torch.compile`, changes no result, and has no use in Paddle.
signature: (stance='default', *, skip_guard_eval_unsafe=False, force_backend=None)
