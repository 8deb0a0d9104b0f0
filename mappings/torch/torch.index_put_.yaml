api: torch.index_put_
description:
  zh: 按一组下标写入或累加，相当于 `x[indices] = values`，直接修改原 Tensor。
  en: Writes or adds values at a tuple of indices, like `x[indices] = values`, in place.
signature: (input, indices, values, accumulate=False)
paddle:
  api: paddle.index_put_
  signature: (x, indices, value, accumulate=False, name=None)
params:
  - torch: input
    paddle: x
    note:
      zh: 被写入的 Tensor。
      en: The tensor written to.
  - torch: indices
    paddle: indices
    note:
      zh: 由 Tensor 组成的元组，每维一个整数下标，或者是 bool 掩码。
      en: 'A tuple of tensors: an integer index for each dimension, or a bool mask.'
  - torch: values
    paddle: value
    note:
      zh: 要写入的值，会广播到选中部分的形状。
      en: The values to write, broadcast to the shape of the selection.
  - torch: accumulate
    paddle: accumulate
    note:
      zh: 是否累加到原值上，而不是覆盖。
      en: Whether to add to the old values instead of replacing them.
examples:
  - setup: |-
      x = torch.arange(12.0).reshape(3, 4)
      index = torch.tensor([2, 0])
      values = torch.tensor(1.0)
    torch: result = torch.index_put_(x, (index,), values)
    paddle: result = paddle.index_put_(x, (index,), values)
caveats:
  - note:
      zh: 按关键字传入第一个参数时，无论写成 `input=` 还是 `x=`，Paddle 都会因段错误而终止进程。请按位置传入它。
      en: Given the first argument by keyword, whether as `input=` or `x=`, Paddle ends the process with a segmentation fault. Pass it by position.
    if: "'input=' in passed"
    example:
      setup: |-
        x = torch.arange(12.0).reshape(3, 4)
        index = torch.tensor([2, 0])
        values = torch.tensor(1.0)
      torch: result = torch.index_put_(input=x, indices=(index,), values=values)
      paddle: result = paddle.index_put_(input=x, indices=(index,), value=values)
    remedy: paddle.index_put_(x, indices=(index,), value=values)
  - shared: in_place_on_view_gradient
    if: input.requires_grad
    example:
      setup: w = torch.tensor([0.1, -0.2, 0.3, 0.4], requires_grad=True)
      torch: |-
        x = w * 1
        torch.index_put_(x[1:3], (torch.tensor([0]),), torch.tensor(2.0))
        x.sum().backward()
        result = w.grad
      paddle: |-
        x = w * 1
        paddle.index_put_(x[1:3], (paddle.tensor([0]),), paddle.tensor(2.0))
        x.sum().backward()
        result = w.grad
ignore:
  framework/unmarked-alias: A call with `input=` ends in a segmentation fault, so the keyword cannot be used.
