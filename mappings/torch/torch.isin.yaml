api: torch.isin
description:
  zh: 判断每个元素是否出现在给定的一组值中。
  en: Tests whether each element occurs in a given set of values.
signature: (elements, test_elements, *, assume_unique=False, invert=False, out=None)
paddle:
  api: paddle.isin
  signature: (x, test_x, assume_unique=False, invert=False, name=None)
params:
  - torch: elements
    paddle: x
    keyword_alias: true
    note:
      zh: 要逐个查找的值，结果与它同形。
      en: The values to look up; the result has their shape.
  - torch: test_elements
    paddle: test_x
    keyword_alias: true
    differs: type
    note:
      zh: 在其中查找的那组值。PyTorch 接受 Tensor 或 Python 数值，Paddle 只接受 Tensor。
      en: The values to search among. A tensor or a Python number in PyTorch; only a tensor in Paddle.
    convert: test_elements if paddle.is_tensor(test_elements) else paddle.to_tensor([test_elements], dtype=elements.dtype if isinstance(test_elements, int) or elements.is_floating_point() else None)
  - torch: assume_unique
    paddle: assume_unique
    note:
      zh: 是否假定两边都没有重复值，以省去去重。
      en: Whether to assume that neither side has duplicates, which saves removing them.
  - torch: invert
    paddle: invert
    note:
      zh: 是否改为判断“不在其中”。
      en: Whether to test for absence instead.
  - torch: out
examples:
  - for: [test_elements]
    title:
      zh: 只查找一个值
      en: Looking for a single value
    setup: x = torch.tensor([-7, 2, 5])
    torch: result = torch.isin(x, 2)
    paddle: result = paddle.isin(x, paddle.to_tensor([2], dtype=x.dtype))
  - for: [out]
    setup: |-
      x = torch.tensor([[0.75, 0.25], [0.25, 0.5]])
      y = torch.tensor([[0.5, 0.125], [0.75, 0.25]])
      out = torch.zeros(2, 2, dtype=torch.bool)
    torch: result = torch.isin(x, y, out=out)
    paddle: result = paddle.assign(paddle.isin(x, y), out)
caveats:
  - note:
      zh: '`test_elements` 是 0 维 Tensor 时，Paddle 只返回一个值，且不报错。'
      en: With a 0-d tensor as `test_elements`, Paddle silently returns a single value.
    if: torch.is_tensor(test_elements) and test_elements.ndim == 0
    example:
      setup: |-
        x = torch.tensor([-7, 2, 5])
        y = torch.tensor(2)
      torch: torch.isin(x, y)
      paddle: paddle.isin(x, y)
    fix:
      arguments:
        test_elements: test_elements.reshape([-1])
  - shared: integer_meets_float
    if: torch.is_tensor(test_elements)
    example:
      setup: |-
        x = torch.tensor([-3.5, 2.0, 5.0])
        y = torch.tensor([2, -3, 5])
      torch: torch.isin(x, y)
      paddle: paddle.isin(x, y)
    fix:
      arguments:
        elements: promoted(elements, test_elements)
        test_elements: promoted(test_elements, elements)
