api: torch.compiler.allow_in_graph
description:
  zh: 让编译器把函数整个放进图里而不分析它。
  en: Makes the compiler put a function in the graph without looking inside.
state: removable
reason:
  zh: 它只是给 `torch.compile` 的提示，不改变结果，Paddle 用不到。
  en: It is only a hint to `torch.compile`, changes no result, and has no use in Paddle.
signature: (fn)
recipe: fn
examples:
  - setup: x = torch.randn(2, 3)
    torch: 'result = torch.compiler.allow_in_graph(lambda t: t * 2)(x)'
    paddle: 'result = (lambda t: t * 2)(x)'
