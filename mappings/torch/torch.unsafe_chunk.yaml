api: torch.unsafe_chunk
description:
  zh: 与 `chunk` 一样切成至多 `chunks` 块；不检查对各块的就地修改是否会破坏梯度。
  en: Cuts into at most `chunks` pieces as `chunk` does, without the check that changing a piece in place spoils no gradient.
signature: (input, chunks, dim=0)
recipe: paddle.compat.split(input, math.ceil(input.shape[dim] / chunks), dim)
examples:
  - setup: x = torch.arange(12.0).reshape(3, 4)
    torch: result = torch.unsafe_chunk(x, 2)
    paddle: result = paddle.compat.split(x, math.ceil(x.shape[0] / 2), 0)
probe:
  calls: ['torch.unsafe_chunk(sample(4, 4), 2)']
caveats:
  - shared: pieces_are_copies
    example:
      setup: x = torch.arange(12.0).reshape(3, 4)
      torch: |-
        torch.unsafe_chunk(x, 2, 1)[0].fill_(-1.0)
        result = x
      paddle: |-
        paddle.compat.split(x, 2, 1)[0].fill_(-1.0)
        result = x
    remedy: |-
      x[:, :2].fill_(-1.0)
      result = x
