api: torch.Tensor.take
description:
  zh: 把输入看作一维，按下标取值，结果与 `index` 形状相同。
  en: Picks elements as if the input were flat; the result has the shape of `index`.
signature: (index)
paddle:
  api: paddle.Tensor.take
  signature: (index, mode='raise', name=None)
params:
  - torch: index
    paddle: index
    note:
      zh: 展平之后的下标，可以为负。
      en: Indices into the flattened input; they may be negative.
  - paddle: mode
    note:
      zh: 下标越界时报错、回绕还是截断；PyTorch 总是报错。
      en: Whether an index out of range raises, wraps or is clipped; PyTorch always raises.
probe:
  calls:
    - sample(2, 3).take(torch.tensor([4, 0]))
    - sample(2, 3).take(torch.tensor([-1]))
