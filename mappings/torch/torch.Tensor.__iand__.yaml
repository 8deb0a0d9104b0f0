api: torch.Tensor.__iand__
description:
  zh: '`x &= y`：就地按位与。'
  en: '`x &= y`: bitwise AND, in place.'
signature: (other)
paddle:
  api: paddle.Tensor.__and__
  signature: (other)
prose:
  zh: Paddle 的 Tensor 没有就地运算符，Python 把 `x &= y` 当作 `x = x & y` 执行。只通过一个变量使用 Tensor 时，写法不变。
  en: Paddle’s tensors have no in-place operators, so Python runs `x &= y` as `x = x & y`. Where the tensor is used through one variable only, nothing changes.
params:
  - torch: other
    paddle: other
    note:
      zh: 右操作数：整数或布尔值的 Tensor，或 Python 整数。
      en: 'The right operand: a tensor of integers or booleans, or a Python integer.'
examples:
  - title:
      zh: 通过视图修改原 Tensor
      en: Changing a tensor through a view
    setup: |-
      x = torch.tensor([5, 12, 7])
      y = torch.tensor([3, 1])
    torch: |-
      head = x[:2]
      head &= y
      result = x
    paddle: |-
      x[:2] &= y
      result = x
  - setup: |-
      x = torch.tensor([5, 12, 7])
      y = torch.tensor([3, 1, 2])
    torch: |-
      result = x.clone()
      result &= y
    paddle: |-
      result = x.clone()
      result &= y
caveats:
  - shared: operator_rebinds
    note:
      zh: 左侧是视图、循环取出的一行或别处也在使用的 Tensor 时，Paddle 不修改原数据，也不报错。左侧是按列表或 Tensor 从视图中取出的元素时，则可能写错位置或崩溃。改为通过原 Tensor 的下标赋值，如 `x[:2] &= y`；不需要梯度时也可以用 `copy_`。
      en: Where the left side is a view, a row from a loop or a tensor that is also held elsewhere, Paddle leaves the original as it was, with no error. Where it gathers from a view by a list or tensor, Paddle may instead write to the wrong places or crash. Assign through an index of the original, as in `x[:2] &= y`, or use `copy_` where no gradient is needed.
    example:
      setup: |-
        x = torch.tensor([5, 12, 7])
        y = torch.tensor([3, 1, 2])
      torch: |-
        head = x[:2]
        head &= y[:2]
        result = x
      paddle: |-
        head = x[:2]
        head &= y[:2]
        result = x
    remedy: |-
      x[:2] &= y[:2]
      result = x
  - shared: in_place_narrower_operand
    example:
      setup: |-
        x = torch.tensor([5, 12, 7])
        y = torch.tensor([3, 1, 2], dtype=torch.int32)
      torch: |-
        result = x.clone()
        result &= y
      paddle: |-
        result = x.clone()
        result &= y
  - shared: operator_bits_number
    example:
      setup: x = torch.tensor([5, 12, 7])
      torch: |-
        result = x.clone()
        result &= 6
      paddle: |-
        result = x.clone()
        result &= 6
  - shared: operator_bits_mask
    if: torch.is_tensor(other) and other.dtype == torch.bool and input.dtype != torch.bool
    example:
      setup: |-
        x = torch.tensor([5, 12, 7])
        mask = torch.tensor([True, False, True])
      torch: |-
        result = x.clone()
        result &= mask
      paddle: |-
        result = x.clone()
        result &= mask
    fix:
      arguments:
        other: other.astype(input.dtype)
    markdown: false
  - shared: operator_widens_in_place
    inputs: [mixed]
    example:
      setup: |-
        x = torch.tensor([5, 12, 7])
        y = torch.tensor([3, 1, 2], dtype=torch.int32)
      torch: |-
        result = y.clone()
        result &= x
      paddle: |-
        result = y.clone()
        result &= x
    remedy: result = (y.astype('int64') & x).astype(y.dtype)
    markdown: false
probe:
  inputs:
    self: torch.tensor([5, 12, 7])
