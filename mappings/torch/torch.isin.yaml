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
  - title:
      zh: 两个 Tensor 的数据类型不同
      en: Tensors of different dtypes
    setup: |-
      x = torch.tensor([-3.5, 2.0, 5.0])
      y = torch.tensor([2, -3, 5])
    torch: result = torch.isin(x, y)
    paddle: result = paddle.isin(x, y.astype(x.dtype))
  - for: [out]
    setup: |-
      x = torch.tensor([[0.75, 0.25], [0.25, 0.5]])
      y = torch.tensor([[0.5, 0.125], [0.75, 0.25]])
      out = torch.zeros_like(torch.isin(x, y))
    torch: result = torch.isin(x, y, out=out)
    paddle: result = paddle.assign(paddle.isin(x, y), out)
caveats:
  - note:
      zh: Paddle 不接受 Python 数值。`test_elements` 也不要传 0 维 Tensor，否则 Paddle 只返回一个值且不报错；应传一维 Tensor。
      en: Paddle rejects Python numbers. Given a 0-d tensor as `test_elements`, it silently returns a single value, so pass a 1-d tensor.
    example:
      setup: |-
        x = torch.tensor([-7, 2, 5])
        y = torch.tensor(2)
      torch: torch.isin(x, y)
      paddle: paddle.isin(x, y)
  - shared: integer_meets_float
    example:
      setup: |-
        x = torch.tensor([-3.5, 2.0, 5.0])
        y = torch.tensor([2, -3, 5])
      torch: torch.isin(x, y)
      paddle: paddle.isin(x, y)
