api: torch.cond
description:
  zh: 按条件执行两个函数之一，导出计算图时两个分支都会保留。
  en: Runs one of two functions by a condition, keeping both branches in an exported graph.
signature: (pred, true_fn, false_fn, operands=())
recipe: true_fn(*operands) if pred else false_fn(*operands)
examples:
  - note:
      zh: Paddle 的分支函数不带参数。`paddle.linalg.cond` 求的是条件数，与此无关。
      en: Paddle's branches take no arguments. `paddle.linalg.cond` is the condition number, and unrelated.
    setup: x = torch.tensor([1.0, 2.0, 3.0])
    torch: 'result = torch.cond(x.sum() > 0, lambda t: t.sin(), lambda t: t.cos(), (x,))'
    paddle: 'result = paddle.static.nn.cond(x.sum() > 0, lambda: x.sin(), lambda: x.cos())'
