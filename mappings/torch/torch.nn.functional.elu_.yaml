api: torch.nn.functional.elu_
description:
  zh: '`elu` 的就地版本，结果写回输入。'
  en: The in-place form of `elu`, which writes the result back to its input.
signature: (input, alpha=1, scale=1, input_scale=1)
paddle:
  api: paddle.nn.functional.elu_
  signature: (x, alpha=1.0, name=None)
params:
  - torch: input
    paddle: x
    note:
      zh: 要激活的值，会被结果覆盖。
      en: The values to activate, which the result overwrites.
  - torch: alpha
    paddle: alpha
    note:
      zh: 输入趋于负无穷时，输出趋于 `-alpha`。
      en: The output tends to `-alpha` as the input falls.
  - torch: scale
    action: rewrite
    note:
      zh: 整体乘上的系数。
      en: A factor on the whole result.
    convert: result.scale_(scale)
  - torch: input_scale
    action: rewrite
    note:
      zh: 负数取指数之前乘上的系数。
      en: A factor on negative inputs before the exponential.
examples:
  - setup: x = torch.tensor([-2.0, -0.25, 0.5, 3.0])
    torch: result = torch.nn.functional.elu_(x, alpha=0.5)
    paddle: result = paddle.nn.functional.elu_(x, alpha=0.5)
  - for: [scale, input_scale]
    setup: x = torch.tensor([-2.0, -0.25, 0.5, 3.0])
    torch: result = torch.nn.functional.elu_(x, scale=2.0, input_scale=0.5)
    paddle: |-
      negative = paddle.nn.functional.elu_(0.5 * x)
      result = paddle.assign(2.0 * paddle.where(x > 0, x, negative), x)
caveats:
  - note:
      zh: '`scale` 不为 1 时，第二次原地运算覆盖了求导所需的结果，Paddle 在反向传播时报错。'
      en: With a `scale` other than 1, the second in-place operation overwrites a result that the gradient needs, and Paddle raises in the backward pass.
    if: scale != 1
    inputs: [gradient]
    markdown: false
    example:
      setup: x = torch.tensor([-2.0, 1.0], requires_grad=True)
      torch: |-
        torch.nn.functional.elu_(x.clone(), scale=0.5).sum().backward()
        result = x.grad
      paddle: |-
        paddle.nn.functional.elu_(x.clone()).scale_(0.5).sum().backward()
        result = x.grad
    fix: {call: written_back(paddle.nn.functional.elu)}
  - shared: in_place_on_view_gradient
    if: input.requires_grad
    example:
      setup: w = torch.tensor([0.1, -0.2, 0.3, 0.4], requires_grad=True)
      torch: |-
        x = w * 1
        F.elu_(x[1:3])
        x.sum().backward()
        result = w.grad
      paddle: |-
        x = w * 1
        paddle.nn.functional.elu_(x[1:3])
        x.sum().backward()
        result = w.grad
