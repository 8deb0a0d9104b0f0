api: torch.nn.functional.threshold_
description:
  zh: '`threshold` 的就地版本，结果写回输入。'
  en: The in-place form of `threshold`, which writes the result back to its input.
signature: (input, threshold, value)
paddle:
  api: paddle.nn.functional.thresholded_relu_
  signature: (x, threshold=1.0, value=0.0, name=None)
params:
  - torch: input
    paddle: x
    note:
      zh: 要激活的值，会被结果覆盖。
      en: The values to activate, which the result overwrites.
  - torch: threshold
    paddle: threshold
    note:
      zh: 大于它的元素保持不变。
      en: Elements above this are kept.
  - torch: value
    paddle: value
    note:
      zh: 其余元素换成的值。
      en: What the other elements become.
examples:
  - setup: x = torch.tensor([-2.0, -0.25, 0.5, 3.0])
    torch: result = torch.nn.functional.threshold_(x, 0.5, -1.0)
    paddle: result = paddle.nn.functional.thresholded_relu_(x, 0.5, -1.0)
caveats:
  - shared: layer_of_infinity
    example:
      setup: x = torch.tensor([-float('inf')])
      torch: result = torch.nn.functional.threshold_(x, 0.5, 2.0)
      paddle: result = paddle.nn.functional.thresholded_relu_(x, 0.5, 2.0)
  - shared: in_place_on_view_gradient
    if: input.requires_grad
    example:
      setup: w = torch.tensor([0.1, -0.2, 0.3, 0.4], requires_grad=True)
      torch: |-
        x = w * 1
        F.threshold_(x[1:3], 0.25, 0.0)
        x.sum().backward()
        result = w.grad
      paddle: |-
        x = w * 1
        paddle.nn.functional.thresholded_relu_(x[1:3], 0.25, 0.0)
        x.sum().backward()
        result = w.grad
