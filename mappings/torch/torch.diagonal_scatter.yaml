api: torch.diagonal_scatter
description:
  zh: 把一条对角线换成 `src`，返回新的 Tensor。
  en: Returns a copy with one diagonal replaced by `src`.
signature: (input, src, offset=0, dim1=0, dim2=1)
paddle:
  api: paddle.diagonal_scatter
  signature: (x, y, offset=0, axis1=0, axis2=1, name=None)
params:
  - torch: input
    paddle: x
    note:
      zh: 被写入的 Tensor，结果是它的副本。
      en: The tensor written to; the result is a copy of it.
  - torch: src
    paddle: y
    note:
      zh: 要写入的值，形状与被替换的部分相同。
      en: The values to write, shaped like the part they replace.
  - torch: offset
    paddle: offset
    note:
      zh: 取哪条对角线：0 为主对角线，正数在其上方，负数在其下方。
      en: 'Which diagonal: 0 is the main one, positive is above it and negative below.'
  - torch: dim1
    paddle: axis1
    note:
      zh: 作为矩阵的行的维度。
      en: The dimension that serves as the rows.
  - torch: dim2
    paddle: axis2
    note:
      zh: 作为矩阵的列的维度。
      en: The dimension that serves as the columns.
examples:
  - title:
      zh: '`src` 需要梯度'
      en: When `src` needs a gradient
    setup: |-
      x = torch.arange(12.0).reshape(3, 4)
      src = torch.tensor([-1.0, -2.0, -3.0])
    torch: |-
      src.requires_grad_()
      y = torch.diagonal_scatter(x, src)
      y.sum().backward()
      result = y, src.grad
    paddle: |-
      src.stop_gradient = False
      steps = paddle.arange(src.shape[0])
      y = paddle.index_put(x, (steps, steps), src)
      y.sum().backward()
      result = y, src.grad
probe:
  calls:
    - torch.diagonal_scatter(sample(3, 3), sample(3))
    - torch.diagonal_scatter(sample(3, 3), sample(2), offset=1)
caveats:
  - note:
      zh: Paddle 不把梯度传给 `src`，也不报错。`src` 需要学习时改用 `paddle.index_put`。
      en: Paddle passes no gradient to `src`, and raises nothing. If `src` is learned, use `paddle.index_put`.
    inputs: [gradient]
    example:
      setup: |-
        x = torch.arange(12.0).reshape(3, 4)
        src = torch.tensor([-1.0, -2.0, -3.0])
      torch: |-
        x.requires_grad_()
        src.requires_grad_()
        torch.diagonal_scatter(x, src).sum().backward()
        result = src.grad is None
      paddle: |-
        x.stop_gradient = src.stop_gradient = False
        paddle.diagonal_scatter(x, src).sum().backward()
        result = src.grad is None
    remedy: |-
      x.stop_gradient = src.stop_gradient = False
      index = paddle.arange(3)
      paddle.index_put(x, (index, index), src).sum().backward()
      result = src.grad is None
  - note:
      zh: '`src` 与输入的数据类型不同时，PyTorch 会转换它；Paddle 不转换也不报错，写入的是无意义的值。'
      en: When `src` has another dtype than the input, PyTorch casts it, but Paddle neither casts nor raises, and writes meaningless values.
    inputs: [mixed]
    fix: {arguments: {src: src.astype(input.dtype)}}
    example:
      setup: |-
        x = torch.arange(12.0).reshape(3, 4)
        src = torch.tensor([7, 8, 9], dtype=torch.int32)
      torch: result = torch.diagonal_scatter(x, src)
      paddle: result = paddle.diagonal_scatter(x, src)
