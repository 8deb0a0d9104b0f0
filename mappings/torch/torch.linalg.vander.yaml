api: torch.linalg.vander
description:
  zh: 生成范德蒙德矩阵。
  en: Builds a Vandermonde matrix.
signature: (x, *, N=None)
paddle:
  api: paddle.vander
  signature: (x, n=None, increasing=False, name=None)
params:
  - torch: x
    paddle: x
    note:
      zh: 要逐次求幂的向量，每个元素占一行。
      en: The vector to raise to successive powers, one element a row.
  - torch: N
    paddle: n
    note:
      zh: 结果的列数，默认等于向量的长度。
      en: The number of columns; by default the length of the vector.
  - paddle: increasing
    note:
      zh: 幂次是否从左到右递增。
      en: Whether the powers rise from left to right.
    set: 'True'
examples:
  - title:
      zh: 常见写法
      en: The usual call
    setup: x = torch.tensor([1.0, 2.0, 3.0])
    torch: result = torch.linalg.vander(x, N=4)
    paddle: result = paddle.vander(x, n=4, increasing=True)
probe:
  calls: [torch.linalg.vander(sample(4))]
caveats:
  - note:
      zh: PyTorch 的幂次从左到右递增，Paddle 默认递减，照搬调用不报错，各列的顺序却相反。请传入 `increasing=True`。
      en: PyTorch’s powers rise from left to right and Paddle’s fall by default, so a call carried over gives the columns in reverse order, with no error. Pass `increasing=True`.
    example:
      setup: x = torch.tensor([1.0, 2.0, 3.0])
      torch: result = torch.linalg.vander(x)
      paddle: result = paddle.vander(x)
    avoided: true
  - note:
      zh: 输入有批量维时 Paddle 会报错，它只接受一维输入。
      en: 'Paddle raises on input with batch dimensions: it takes only 1-D input.'
    if: x.ndim > 1
    example:
      setup: x = torch.randn(2, 3)
      torch: result = torch.linalg.vander(x)
      paddle: result = paddle.vander(x, increasing=True)
    fix:
      arguments:
        x: x.flatten()
        n: x.shape[-1] if n is None else n
      result: result.reshape([*x.shape, x.shape[-1] if n is None else n])
  - note:
      zh: 输入是 int32 时，PyTorch 返回 int64，Paddle 仍用 int32，较大的幂会溢出且不报错。
      en: For int32 input PyTorch returns int64, but Paddle stays in int32, where large powers silently overflow.
    if: x.dtype == torch.int32
    example:
      setup: x = torch.tensor([100000, 7, 2], dtype=torch.int32)
      torch: result = torch.linalg.vander(x).double()
      paddle: result = paddle.vander(x, increasing=True).astype('float64')
    fix:
      arguments:
        x: x.astype('int64')
