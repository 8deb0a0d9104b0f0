api: torch.full
description:
  zh: 按给定形状创建 Tensor，并填满同一个值。
  en: Creates a tensor of a given shape, filled with one value.
signature: (size, fill_value, *, out=None, dtype=None, layout=None, device=None, pin_memory=False, requires_grad=False)
paddle:
  api: paddle.full
  signature: (shape, fill_value, dtype=None, name=None, *, out=None, device=None, requires_grad=False, pin_memory=False)
params:
  - torch: size
    paddle: shape
    keyword_alias: true
    note:
      zh: 结果的形状，写成列表或元组。
      en: The shape of the result, as a list or tuple.
  - torch: fill_value
    paddle: fill_value
    note:
      zh: 每个元素的值。
      en: The value of every element.
  - torch: out
    paddle: out
  - torch: dtype
    paddle: dtype
    note:
      zh: 结果的数据类型，不指定时 PyTorch 由填充值推断。
      en: The dtype of the result; if left out, PyTorch infers it from the fill value.
  - torch: layout
  - torch: device
    paddle: device
  - torch: pin_memory
    paddle: pin_memory
  - torch: requires_grad
    paddle: requires_grad
examples:
  - title:
      zh: 填充整数时写明数据类型
      en: Name the dtype for an integer fill
    torch: result = torch.full((2, 3), 7)
    paddle: result = paddle.full((2, 3), 7, dtype=paddle.int64)
older:
  - params:
      - torch: requires_grad
        action: rewrite
        convert: paddle.to_tensor(result, stop_gradient=not requires_grad) if device is None else paddle.to_tensor(result, place=device, stop_gradient=not requires_grad)
probe:
  calls:
    - torch.full([2], 0.5)
caveats:
  - note:
      zh: 填充值是整数且没有指定 `dtype` 时，PyTorch 得到 int64，Paddle 得到 float32：结果不能再当作下标，超过 `2 ** 24` 的整数还会被舍入。
      en: With an integer fill and no `dtype`, Paddle gives float32 and PyTorch int64, so the result no longer serves as an index, and integers above `2 ** 24` are rounded.
    if: dtype is None and isinstance(fill_value, (int, np.integer)) and not isinstance(fill_value, bool)
    fix: {arguments: {dtype: "'int64'"}}
    example:
      torch: result = torch.full((2,), 7)
      paddle: result = paddle.full((2,), 7)
  - note:
      zh: 填充值是复数且没有指定 `dtype` 时，PyTorch 得到 complex64，Paddle 得到 complex128。
      en: With a complex fill and no `dtype`, Paddle gives complex128 and PyTorch complex64.
    if: dtype is None and not isinstance(fill_value, (int, float)) and isinstance(fill_value, complex)
    inputs: [complex]
    fix: {arguments: {dtype: "'complex64'"}}
    example:
      torch: result = torch.full((2,), 1j)
      paddle: result = paddle.full((2,), 1j)
