api: torch.take
description:
  zh: 把输入看作一维，按下标取值，结果与 `index` 形状相同。
  en: Picks elements as if the input were flat; the result has the shape of `index`.
signature: (input, index, *, out=None)
paddle:
  api: paddle.take
  signature: (x, index, mode='raise', name=None)
params:
  - torch: input
    paddle: x
    note:
      zh: 从中取值的 Tensor。
      en: The tensor to pick from.
  - torch: index
    paddle: index
    note:
      zh: 展平之后的下标，可以为负。
      en: Indices into the flattened input; they may be negative.
  - torch: out
  - paddle: mode
    note:
      zh: 下标越界时报错、回绕还是截断；PyTorch 总是报错。
      en: Whether an index out of range raises, wraps or is clipped; PyTorch always raises.
examples:
  - for: [out]
    setup: |-
      x = torch.arange(12.0).reshape(3, 4)
      index = torch.tensor([[3, 0], [1, 1], [2, 0]])
      out = torch.zeros(3, 2)
    torch: result = torch.take(x, index, out=out)
    paddle: result = paddle.assign(paddle.take(x, index), out)
probe:
  calls:
    - torch.take(sample(2, 3), torch.tensor([4, 0]))
    - torch.take(sample(2, 3), torch.tensor([-1]))
