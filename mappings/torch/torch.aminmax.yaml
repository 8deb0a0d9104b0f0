api: torch.aminmax
description:
  zh: 一次求出最小值和最大值。
  en: The smallest and the largest value in one call.
signature: (input, *, dim=None, keepdim=False, out=None)
recipe: (input.amin(axis=dim, keepdim=keepdim), input.amax(axis=dim, keepdim=keepdim))
examples:
  - note:
      zh: 得到的是普通元组，原来的 `.min` 和 `.max` 要改为 `[0]` 和 `[1]`。
      en: This is a plain tuple, so `.min` and `.max` become `[0]` and `[1]`.
    setup: x = torch.tensor([[1.0, 5.0, 3.0, 2.0], [4.0, 0.0, 6.0, 7.0]])
    torch: result = torch.aminmax(x, dim=1)
    paddle: result = paddle.amin(x, axis=1), paddle.amax(x, axis=1)
  - title:
      zh: 在全部元素中查找
      en: Over all elements
    setup: x = torch.tensor([[1.0, 5.0, 3.0, 2.0], [4.0, 0.0, 6.0, 7.0]])
    torch: |-
      found = torch.aminmax(x)
      result = found.max - found.min
    paddle: result = paddle.amax(x) - paddle.amin(x)
caveats:
  - shared: plain_tuple_result
    markdown: false
    example:
      setup: x = torch.tensor([2.0, 1.0, 3.0])
      torch: torch.aminmax(x).min
      paddle: (x.amin(), x.amax()).min
    remedy: (x.amin(), x.amax())[0]
