api: torch.threshold
description:
  zh: 把不大于阈值的元素换成给定的值。
  en: Replaces elements that do not exceed a threshold with a given value.
signature: (input, threshold, value, *, out=None)
paddle:
  api: paddle.nn.functional.thresholded_relu
  signature: (x, threshold=1.0, value=0.0, name=None)
params:
  - torch: input
    paddle: x
    note:
      zh: 要逐元素激活的值。
      en: The values to activate, one by one.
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
  - torch: out
examples:
  - setup: x = torch.tensor([-2.0, -0.25, 0.5, 3.0])
    torch: result = torch.threshold(x, 0.5, -1.0)
    paddle: result = paddle.nn.functional.thresholded_relu(x, 0.5, -1.0)
  - for: [out]
    setup: |-
      x = torch.tensor([-2.0, -0.25, 0.5, 3.0])
      out = torch.zeros(4)
    torch: torch.threshold(x, 0.5, -1.0, out=out)
    paddle: paddle.assign(paddle.nn.functional.thresholded_relu(x, 0.5, -1.0), out)
caveats:
  - note:
      zh: '`-inf` 在 PyTorch 中被替换成 `value`，在 Paddle 中变成 NaN。'
      en: PyTorch replaces `-inf` by `value`, and Paddle gives NaN for it.
    inputs: [infinite]
    when: {device: cpu}
    example:
      setup: x = torch.tensor([-math.inf, 1.0])
      torch: result = torch.threshold(x, 0.5, 2.0)
      paddle: result = paddle.nn.functional.thresholded_relu(x, 0.5, 2.0)
