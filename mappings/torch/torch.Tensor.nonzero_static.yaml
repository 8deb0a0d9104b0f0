api: torch.Tensor.nonzero_static
description:
  zh: 返回非零元素的坐标，并截断或填充到固定的行数。
  en: Returns the coordinates of non-zero elements, cut or padded to a fixed number of rows.
signature: (*, size, fill_value=-1)
recipe: paddle.cat([paddle.nonzero(self), paddle.full([size, self.ndim], fill_value, dtype='int64')])[:size]
examples:
  - setup: x = torch.tensor([[0.0, 1.5, 0.0], [2.0, 0.0, -3.0]])
    torch: result = x.nonzero_static(size=5, fill_value=-1)
    paddle: |-
      size = 5
      padding = paddle.full([size, x.ndim], -1, dtype='int64')
      result = paddle.cat([x.nonzero(), padding])[:size]
