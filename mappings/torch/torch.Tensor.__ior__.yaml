api: torch.Tensor.__ior__
description:
  zh: '`x |= y`：就地按位或。'
  en: '`x |= y`: bitwise OR, in place.'
signature: (other)
paddle:
  api: paddle.Tensor.__or__
  signature: (other)
prose:
  zh: Paddle 的 Tensor 没有就地运算符，Python 把 `x |= y` 当作 `x = x | y` 执行。只通过一个变量使用 Tensor 时，写法不变。
  en: Paddle’s tensors have no in-place operators, so Python runs `x |= y` as `x = x | y`. Where the tensor is used through one variable only, nothing changes.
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
      head |= y
      result = x
    paddle: |-
      x[:2] |= y
      result = x
  - setup: |-
      x = torch.tensor([5, 12, 7])
      y = torch.tensor([3, 1, 2])
    torch: |-
      result = x.clone()
      result |= y
    paddle: |-
      result = x.clone()
      result |= y
caveats:
  - shared: operator_rebinds
    note:
      zh: 左侧是视图、循环取出的一行或别处也在使用的 Tensor 时，Paddle 不修改原数据，也不报错。改为通过原 Tensor 的下标赋值，如 `x[:2] |= y`；不需要梯度时也可以用 `copy_`。
      en: Where the left side is a view, a row from a loop or a tensor that is also held elsewhere, Paddle leaves the original as it was, with no error. Assign through an index of the original, as in `x[:2] |= y`, or use `copy_` where no gradient is needed.
    example:
      setup: |-
        x = torch.tensor([5, 12, 7])
        y = torch.tensor([3, 1, 2])
      torch: |-
        head = x[:2]
        head |= y[:2]
        result = x
      paddle: |-
        head = x[:2]
        head |= y[:2]
        result = x
    remedy: |-
      x[:2] |= y[:2]
      result = x
  - shared: operator_bits_mixed
    note:
      zh: 两个 Tensor 的类型不同时（如布尔掩码与整数，或 int32 与 int64），Paddle 会报错，即使其中一个是 0 维的；PyTorch 自动提升类型。先用 `astype` 统一类型。
      en: Where the two tensors differ in dtype, as a boolean mask and integers or int32 and int64 do, Paddle raises, even if one is 0-d; PyTorch promotes. Cast with `astype` first.
    example:
      setup: |-
        x = torch.tensor([5, 12, 7])
        y = torch.tensor([3, 1, 2], dtype=torch.int32)
      torch: |-
        result = x.clone()
        result |= y
      paddle: |-
        result = x.clone()
        result |= y
    remedy: |-
      result = x.clone()
      result |= y.astype(x.dtype)
  - shared: operator_bits_number
    note:
      zh: 右侧是 Python 整数或布尔值时，Paddle 会报错。请先用 `paddle.to_tensor(y, x.dtype)` 把它转成 Tensor。
      en: With a Python integer or boolean on the right, Paddle raises. Make it a tensor first, with `paddle.to_tensor(y, x.dtype)`.
    example:
      setup: x = torch.tensor([5, 12, 7])
      torch: |-
        result = x.clone()
        result |= 6
      paddle: |-
        result = x.clone()
        result |= 6
    remedy: |-
      result = x.clone()
      result |= paddle.to_tensor(6, x.dtype)
  - shared: operator_bits_mask
    markdown: false
    example:
      setup: |-
        x = torch.tensor([5, 12, 7])
        mask = torch.tensor([True, False, True])
      torch: |-
        result = x.clone()
        result |= mask
      paddle: |-
        result = x.clone()
        result |= mask
    remedy: |-
      result = x.clone()
      result |= mask.astype(x.dtype)
