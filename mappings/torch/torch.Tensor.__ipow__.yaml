api: torch.Tensor.__ipow__
description:
  zh: '`x **= y`：就地逐元素求幂。'
  en: '`x **= y`: raises to a power element-wise, in place.'
signature: (exponent)
paddle:
  api: paddle.Tensor.__pow__
  signature: (exponent)
prose:
  zh: Paddle 的 Tensor 没有就地运算符，Python 把 `x **= y` 当作 `x = x ** y` 执行。只通过一个变量使用 Tensor 时，写法不变。
  en: Paddle’s tensors have no in-place operators, so Python runs `x **= y` as `x = x ** y`. Where the tensor is used through one variable only, nothing changes.
params:
  - torch: exponent
    paddle: exponent
    note:
      zh: 右操作数：Tensor 或 Python 数值。
      en: 'The right operand: a tensor or a Python number.'
examples:
  - title:
      zh: 通过视图修改原 Tensor
      en: Changing a tensor through a view
    setup: x = torch.tensor([1.5, 2.0, 3.0])
    torch: |-
      head = x[:2]
      head **= 2
      result = x
    paddle: |-
      x[:2] **= 2
      result = x
  - setup: |-
      x = torch.tensor([1.5, 2.0, 3.0])
      y = torch.tensor([2.0, 0.5, -4.0])
    torch: |-
      total = x.clone()
      total **= y
      result = total
    paddle: |-
      total = x.clone()
      total **= y
      result = total
  - title:
      zh: 左侧带下标时，两边都会修改原 Tensor
      en: With an index on the left, both change the tensor
    setup: x = torch.tensor([1.5, 2.0, 3.0])
    torch: |-
      x[1:] **= 2
      result = x
    paddle: |-
      x[1:] **= 2
      result = x
caveats:
  - shared: operator_rebinds
    note:
      zh: 左侧是视图、循环取出的一行或别处也在使用的 Tensor 时，Paddle 不修改原数据，也不报错。左侧是按列表或 Tensor 从视图中取出的元素时，则可能写错位置或崩溃。改为通过原 Tensor 的下标赋值，如 `x[:2] **= y`；不需要梯度时也可以用 `copy_`。
      en: Where the left side is a view, a row from a loop or a tensor that is also held elsewhere, Paddle leaves the original as it was, with no error. Where it gathers from a view by a list or tensor, Paddle may instead write to the wrong places or crash. Assign through an index of the original, as in `x[:2] **= y`, or use `copy_` where no gradient is needed.
    example:
      setup: x = torch.tensor([1.5, 2.0, 3.0])
      torch: |-
        head = x[:2]
        head **= 2
        result = x
      paddle: |-
        head = x[:2]
        head **= 2
        result = x
    remedy: |-
      x[:2] **= 2
      result = x
  - shared: operator_with_mask
    if: torch.is_tensor(exponent) and exponent.dtype == torch.bool and input.dtype != torch.bool
    example:
      setup: |-
        x = torch.tensor([1.5, 2.0, 3.0])
        mask = torch.tensor([True, False, True])
      torch: |-
        result = x.clone()
        result **= mask
      paddle: |-
        result = x.clone()
        result **= mask
    fix:
      arguments:
        exponent: exponent.astype(input.dtype)
    markdown: false
  - shared: in_place_narrower_operand
    if: torch.is_tensor(exponent) and not exponent.is_floating_point() and (input.is_floating_point() or torch.result_type(input, exponent) == input.dtype)
    example:
      setup: |-
        x = torch.tensor([1.5, 2.0, 3.0])
        n = torch.tensor([2, 1, 3])
      torch: |-
        result = x.clone()
        result **= n
      paddle: |-
        result = x.clone()
        result **= n
    fix:
      arguments:
        exponent: exponent.astype(input.dtype)
  - shared: operator_widens_in_place
    if: torch.is_tensor(exponent) and exponent.is_floating_point() == input.is_floating_point() and torch.result_type(input, exponent) != input.dtype
    example:
      setup: |-
        x = torch.tensor([1.5, 2.0, 3.0])
        y = torch.tensor([2.0, 0.5, 4.0], dtype=torch.float64)
      torch: |-
        result = x.clone()
        result **= y
      paddle: |-
        result = x.clone()
        result **= y
    remedy: result = (x ** y).astype(x.dtype)
  - shared: integer_power_overflow
    example:
      setup: x, y = torch.tensor([3]), torch.tensor([39])
      torch: |-
        result = x.clone()
        result **= y
      paddle: |-
        result = x.clone()
        result **= y
