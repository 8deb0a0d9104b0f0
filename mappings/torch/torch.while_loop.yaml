api: torch.while_loop
description:
  zh: 条件成立时反复执行循环体，导出的图中保留循环。
  en: Repeats a body while a condition holds, keeping the loop in an exported graph.
signature: (cond_fn, body_fn, carried_inputs)
paddle:
  api: paddle.static.nn.while_loop
  signature: (cond, body, loop_vars, is_test=False, name=None)
recipe: tuple(paddle.static.nn.while_loop(cond_fn, body_fn, [one.clone() for one in carried_inputs]))
params:
  - torch: cond_fn
    paddle: cond
    note:
      zh: 接收循环变量、判断是否继续的函数。
      en: The function that takes the loop variables and says whether to go on.
  - torch: body_fn
    paddle: body
    note:
      zh: 循环体，返回新的循环变量。
      en: The body, which returns the new loop variables.
  - torch: carried_inputs
    paddle: loop_vars
    differs: usage
    note:
      zh: 循环变量的初始值；Paddle 会就地改写它们，所以先复制。
      en: The initial loop variables; Paddle overwrites them in place, so copy them first.
  - paddle: is_test
    note:
      zh: 是否只用于推理。
      en: Whether it is for inference only.
returns:
  action: rewrite
  note:
    zh: PyTorch 返回元组，Paddle 返回列表。
    en: PyTorch returns a tuple, and Paddle a list.
examples:
  - for: [carried_inputs, returns]
    setup: i, x = torch.tensor(0), torch.tensor([1.0, 2.0])
    torch: 'result = torch.while_loop(lambda i, x: i < 3, lambda i, x: (i + 1, x * 2), (i, x))'
    paddle: 'result = tuple(paddle.static.nn.while_loop(lambda i, x: i < 3, lambda i, x: (i + 1, x * 2), [i.clone(), x.clone()]))'
