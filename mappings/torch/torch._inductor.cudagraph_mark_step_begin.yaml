api: torch._inductor.cudagraph_mark_step_begin
description:
  zh: '`torch.compiler.cudagraph_mark_step_begin` 的内部写法。'
  en: The private form of `torch.compiler.cudagraph_mark_step_begin`.
state: removable
reason:
  zh: 它只是给 `torch.compile` 的提示，不改变结果，Paddle 用不到。
  en: It is only a hint to `torch.compile`, changes no result, and has no use in Paddle.
signature: ()
recipe: 'None'
