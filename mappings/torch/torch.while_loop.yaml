api: torch.while_loop
description:
  zh: 条件成立时反复执行循环体，导出的图中保留循环。
  en: Repeats a body while a condition holds, keeping the loop in an exported graph.
signature: (cond_fn, body_fn, carried_inputs)
recipe: tuple(paddle.static.nn.while_loop(cond_fn, body_fn, [one.clone() for one in carried_inputs]))
prose:
  zh: Paddle 会就地改写传入的循环变量，所以先复制它们。
  en: Paddle overwrites the loop variables that it is given, so copy them first.
examples:
  - setup: i, x = torch.tensor(0), torch.tensor([1.0, 2.0])
    torch: 'result = torch.while_loop(lambda i, x: i < 3, lambda i, x: (i + 1, x * 2), (i, x))'
    paddle: 'result = tuple(paddle.static.nn.while_loop(lambda i, x: i < 3, lambda i, x: (i + 1, x * 2), [i.clone(), x.clone()]))'
