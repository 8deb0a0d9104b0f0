api: torch.nn.functional.celu_
description:
  zh: '`celu` 的就地版本，结果写回输入。'
  en: The in-place form of `celu`, which writes the result back to its input.
signature: (input, alpha=1.0)
recipe: paddle.assign(paddle.nn.functional.celu(input.clone(), alpha), input)
examples:
  - note:
      zh: Paddle 没有就地版本，算完再写回。需要求导时请直接使用返回值，不要写回。
      en: Paddle has no in-place form, so compute and write back. Where gradients are needed, use the returned value and write nothing back.
    setup: x = torch.tensor([-2.0, -0.25, 0.5, 3.0])
    torch: result = torch.nn.functional.celu_(x)
    paddle: result = paddle.assign(paddle.nn.functional.celu(x), x)
