api: torch.nn.functional.celu_
description:
  zh: '`celu` 的就地版本，结果写回输入。'
  en: The in-place form of `celu`, which writes the result back to its input.
signature: (input, alpha=1.0)
recipe: paddle.assign(paddle.nn.functional.celu(input.clone(), alpha), input)
examples:
  - note:
      zh: 先算出结果，再写回输入。需要求导时请直接使用返回值，不要写回。
      en: Compute the result, then write it back. To differentiate, use the returned value and do not write back.
    setup: x = torch.tensor([-2.0, -0.25, 0.5, 3.0])
    torch: result = torch.nn.functional.celu_(x)
    paddle: result = paddle.assign(paddle.nn.functional.celu(x), x)
