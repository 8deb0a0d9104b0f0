api: torch.Tensor.unsafe_chunk
description:
  zh: 与 `chunk` 一样切成至多 `chunks` 块；不检查对各块的就地修改是否会破坏梯度。
  en: Cuts into at most `chunks` pieces as `chunk` does, without the check that changing a piece in place spoils no gradient.
signature: (chunks, dim=0)
recipe: paddle.compat.split(self, math.ceil(self.shape[dim] / chunks), dim)
examples:
  - setup: x = torch.arange(12.0).reshape(3, 4)
    torch: result = x.unsafe_chunk(2)
    paddle: result = paddle.compat.split(x, math.ceil(x.shape[0] / 2), 0)
probe:
  calls: ['sample(4, 4).unsafe_chunk(2)']
caveats:
  - shared: pieces_are_copies
    example:
      setup: x = torch.arange(12.0).reshape(3, 4)
      torch: |-
        x.unsafe_chunk(2, 1)[0].fill_(-1.0)
        result = x
      paddle: |-
        paddle.compat.split(x, 2, 1)[0].fill_(-1.0)
        result = x
    remedy: |-
      x[:, :2].fill_(-1.0)
      result = x
