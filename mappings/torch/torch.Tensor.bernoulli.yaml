api: torch.Tensor.bernoulli
description:
  zh: 以各元素为概率，分别抽取 0 或 1。
  en: Draws 0 or 1 for each element, taking the element as the probability of 1.
signature: (*, generator=None)
paddle:
  api: paddle.bernoulli
  signature: (x, p=None, name=None)
params:
  - torch: generator
  - paddle: p
    note:
      zh: 统一的概率；给出时 Tensor 只提供形状。
      en: One probability for all; the tensor then gives only the shape.
examples:
  - setup: p = torch.tensor([0.0, 1.0, 1.0, 0.0])
    torch: result = p.bernoulli()
    paddle: result = paddle.bernoulli(p)
probe:
  inputs:
    self: torch.tensor([0.0, 0.3, 0.8, 1.0])
overloads:
  - signature: (p, *, generator=None)
    paddle:
      api: paddle.bernoulli
      signature: (x, p=None, name=None)
    params:
      - torch: p
        paddle: p
        note:
          zh: 每个位置取 1 的概率。
          en: The probability of 1 at every position.
      - torch: generator
    examples:
      - setup: x = torch.tensor([[1.0, 0.0, 3.0], [0.0, 5.0, -6.0]])
        torch: result = x.bernoulli(0.3)
        paddle: result = paddle.bernoulli(x, p=0.3)
    probe:
      inputs:
        p: '0.3'
