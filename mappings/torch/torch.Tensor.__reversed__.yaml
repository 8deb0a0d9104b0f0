api: torch.Tensor.__reversed__
description:
  zh: '`reversed(x)`：沿第一维倒序的 Tensor。对 Paddle 的 Tensor，`reversed` 得到的是迭代器。'
  en: '`reversed(x)`: the tensor with its first dimension reversed. Of a Paddle tensor, `reversed` gives an iterator.'
signature: ()
recipe: self.flip(0)
examples:
  - setup: x = torch.tensor([[1.0, 2.0, 3.0], [4.0, 5.0, 6.0]])
    torch: result = reversed(x)
    paddle: result = x.flip(0)
