api: torch.logit_
description:
  zh: 逐元素求对数几率 `log(p / (1 - p))`，即 sigmoid 的反函数；结果写回原 Tensor。
  en: The log-odds `log(p / (1 - p))` of each element, the inverse of the sigmoid; the result is written in place.
signature: (input, eps=None)
paddle:
  api: paddle.logit_
  signature: (x, eps=None, name=None)
params:
  - torch: input
    paddle: x
    note:
      zh: 概率，应在 0 到 1 之间；会被结果覆盖。
      en: The probabilities, from 0 to 1. The result overwrites it.
  - torch: eps
    paddle: eps
    note:
      zh: 先把输入截断到 `[eps, 1 - eps]`；为 `None` 时不截断，0 到 1 之外的输入得到 NaN。
      en: Clamps the input to `[eps, 1 - eps]` first; with `None` there is no clamp, and input outside 0 to 1 gives NaN.
examples:
  - setup: x = torch.tensor([0.0, 0.3, 1.0])
    torch: result = torch.logit_(x, eps=1e-6)
    paddle: result = paddle.logit_(x, eps=1e-6)
caveats:
  - shared: logit_zero_eps
    fix: {arguments: {input: 'input.clip_(0.0, 1.0)'}}
    example:
      setup: x = torch.tensor([-0.5, 0.3, 1.5])
      torch: result = torch.logit_(x, eps=0.0)
      paddle: result = paddle.logit_(x, eps=0.0)
  - shared: logit_crossed_bounds
    example:
      setup: x = torch.tensor([0.1, 0.9])
      torch: result = torch.logit_(x, 0.75)
      paddle: result = paddle.logit_(x, 0.75)
    remedy: result = paddle.assign(paddle.logit(paddle.where(x < 0.75, paddle.full_like(x, 0.75), paddle.full_like(x, 0.25))), x)
  - shared: in_place_on_view_gradient
    if: input.requires_grad
    example:
      setup: w = torch.tensor([0.1, 0.2, 0.3, 0.4], requires_grad=True)
      torch: |-
        x = w * 1
        torch.logit_(x[1:3])
        x.sum().backward()
        result = w.grad
      paddle: |-
        x = w * 1
        paddle.logit_(x[1:3])
        x.sum().backward()
        result = w.grad
