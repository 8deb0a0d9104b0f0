api: torch.Tensor.__bool__
description:
  zh: '`bool(x)` 或 `if x:`：单元素 Tensor 是否非零。'
  en: '`bool(x)`, or `if x:`: whether a tensor’s only element is not zero.'
signature: ()
paddle:
  api: paddle.Tensor.__bool__
  signature: ()
prose:
  zh: 元素不是恰好一个时两边都报错：PyTorch 抛出 `RuntimeError`，Paddle 抛出 `AssertionError`。
  en: 'Both raise unless there is exactly one element: PyTorch a `RuntimeError`, and Paddle an `AssertionError`.'
examples:
  - setup: x = torch.tensor([1.5, -2.0, 3.0])
    torch: result = bool(x[:1]), 1 if x.sum() > 5 else 0
    paddle: result = bool(x[:1]), 1 if x.sum() > 5 else 0
probe:
  inputs:
    self: torch.tensor(1.5)
caveats:
  - note:
      zh: 元素是负数或 NaN 时，Paddle 得到 `False` 且不报错，因为它判断的是元素是否大于 0。
      en: Where the element is negative or NaN, Paddle silently gives `False`, because it asks whether it is above zero.
    inputs: [negative, nan]
    example:
      setup: x = torch.tensor(-2.0)
      torch: result = bool(x)
      paddle: result = bool(x)
    fix:
      arguments:
        input: input != 0
