api: torch.broadcast_shapes
description:
  zh: 算出若干形状广播之后的形状，不创建 Tensor。
  en: Works out the shape that several shapes broadcast to, without making tensors.
signature: (*shapes)
paddle:
  api: paddle.broadcast_shapes
  signature: (*shapes)
params:
  - torch: shapes
    paddle: shapes
    note:
      zh: 参与广播的各个形状。
      en: The shapes to broadcast together.
returns:
  note:
    zh: PyTorch 返回 `torch.Size`，Paddle 返回列表；列表与元组比较时总是不相等。
    en: PyTorch returns a `torch.Size` and Paddle a list, which never equals a tuple.
examples:
  - torch: result = list(torch.broadcast_shapes((2, 1), (3,), (4, 1, 1)))
    paddle: result = paddle.broadcast_shapes((2, 1), (3,), (4, 1, 1))
probe:
  calls:
    - torch.broadcast_shapes([(2, 1), (3,)])
caveats:
  - note:
      zh: 某个形状写成单个整数时 Paddle 会报错，把 `2` 写成 `(2,)`。
      en: When a shape is a bare integer, Paddle raises; write `(2,)` for `2`.
    if: any(isinstance(shape, int) for shape in shapes)
    example:
      torch: result = torch.broadcast_shapes(2, (3, 1))
      paddle: result = paddle.broadcast_shapes(2, (3, 1))
    remedy: result = paddle.broadcast_shapes((2,), (3, 1))
alternatives:
  - api: paddle.broadcast_shape
    note:
      zh: 只接受两个形状。
      en: Takes exactly two shapes.
