api: torch.Tensor.__reversed__
description:
  zh: 即 `reversed(x)`，返回沿第 0 维倒序的 Tensor。
  en: '`reversed(x)`: the tensor with its first dimension reversed.'
signature: ()
recipe: self.flip(0)
prose:
  zh: 对 Paddle 的 Tensor 调用 `reversed`，得到的是迭代器而不是 Tensor。
  en: Of a Paddle tensor, `reversed` gives an iterator, not a tensor.
examples:
  - setup: x = torch.tensor([[1.0, 2.0, 3.0], [4.0, 5.0, 6.0]])
    torch: result = reversed(x)
    paddle: result = x.flip(0)
