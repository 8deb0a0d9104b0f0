api: torch.equal
description:
  zh: 判断两个 Tensor 的形状和全部元素是否都相同，返回 Python 布尔值。
  en: Tells, as a Python bool, whether two tensors have the same shape and elements.
signature: (input, other)
paddle:
  api: paddle.compat.equal
  signature: (input, other)
prose:
  zh: 不要只换前缀：同名的 `paddle.equal` 是逐元素比较，相当于 `torch.eq`，返回 bool Tensor。
  en: 'Do not just change the prefix: the namesake `paddle.equal` compares element by element, like `torch.eq`, and returns a boolean tensor.'
params:
  - torch: input
    paddle: input
    note:
      zh: 参与整体比较的第一个 Tensor。
      en: The first tensor, compared as a whole.
  - torch: other
    paddle: other
    note:
      zh: 与之比较的 Tensor，不做广播。
      en: The tensor to compare it with; nothing is broadcast.
examples:
  - setup: x, y = torch.tensor([1.0, 2.0]), torch.tensor([1.0, 3.0])
    torch: result = torch.equal(x, y)
    paddle: result = paddle.compat.equal(x, y)
  - title:
      zh: 两个 Tensor 相同
      en: Equal tensors
    setup: x, y = torch.tensor([1.0, 2.0]), torch.tensor([1.0, 2.0])
    torch: result = torch.equal(x, y)
    paddle: result = paddle.compat.equal(x, y)
older:
  - recipe: paddle.equal_all(input, other).item()
caveats:
  - note:
      zh: 同名的 `paddle.equal` 是逐元素比较，相当于 PyTorch 的 `eq`，返回的是 bool Tensor 而不是一个布尔值。请改用 `paddle.compat.equal`。
      en: '`paddle.equal` has the same name but compares element-wise, like PyTorch''s `eq`, and returns a boolean tensor instead of one bool. Use `paddle.compat.equal` instead.'
    namesake: paddle.equal
    markdown: false
    example:
      setup: |-
        x = torch.tensor([-3.5, 2.0, 5.0])
        y = torch.tensor([2.0, -3.0, 5.0])
      torch: torch.equal(x, y)
      paddle: paddle.equal(x, y)
    remedy: paddle.compat.equal(x, y)
alternatives:
  - api: paddle.equal_all
    note:
      zh: 同样做整体比较，但返回 0 维 Tensor，并要求两边的数据类型相同。
      en: Also compares whole tensors, but returns a 0-d tensor and needs equal dtypes.
