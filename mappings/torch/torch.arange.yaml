api: torch.arange
description:
  zh: 在左闭右开区间内按固定步长取值。
  en: Takes values at a fixed step from a half-open interval.
signature: (start=0, end, step=1, *, out=None, dtype=None, layout=None, device=None, pin_memory=False, requires_grad=False)
paddle:
  api: paddle.arange
  signature: (start=0, end=None, step=1, dtype=None, *, out=None, device=None, requires_grad=False, pin_memory=False, name=None)
params:
  - torch: start
    paddle: start
    note:
      zh: 数列的第一项；只传一个数时它被当作终点，数列从 0 开始。
      en: The first term; a single argument is taken as the end, and the sequence starts at 0.
  - torch: end
    paddle: end
    note:
      zh: 数列的终点，不包含在结果中。
      en: Where the sequence stops; it is not included.
  - torch: step
    paddle: step
    note:
      zh: 相邻两项之差，可以为负。
      en: The difference between neighbouring terms; may be negative.
  - torch: out
    paddle: out
  - torch: dtype
    paddle: dtype
    note:
      zh: 结果的数据类型；不指定时，参数全为整数则为 int64，否则为默认浮点类型。
      en: The dtype of the result; if left out, int64 when all arguments are integers, else the default floating type.
  - torch: layout
  - torch: device
    paddle: device
  - torch: pin_memory
    paddle: pin_memory
  - torch: requires_grad
    paddle: requires_grad
examples:
  - torch: result = torch.arange(5)
    paddle: result = paddle.arange(5)
older:
  - params:
      - torch: requires_grad
        action: rewrite
        convert: paddle.to_tensor(result, stop_gradient=not requires_grad) if device is None else paddle.to_tensor(result, place=device, stop_gradient=not requires_grad)
probe:
  calls:
    - torch.arange(5)
    - torch.arange(1, 4)
    - torch.arange(0, 1, 0.25)
    - torch.arange(5, 0, -2)
caveats:
  - note:
      zh: 步长或起点是小数时，舍入误差可能使两边的元素个数相差一个。
      en: 'With a fractional step or start, rounding can make the lengths differ by one: `arange(0, 0.09, 0.01)` has 9 elements in PyTorch and 10 in Paddle.'
    if: step % 1 != 0 or start % 1 != 0
    inputs: [boundary, numpy-scalar]
    markdown: true
    fix: {arguments: {end: 'arange_end(start, end, step)'}}
    example:
      torch: result = torch.arange(0, 0.09, 0.01)
      paddle: result = paddle.arange(0, 0.09, 0.01)
