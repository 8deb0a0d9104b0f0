api: torch.bernoulli
description:
  zh: 以各元素为概率，分别抽取 0 或 1。
  en: Draws 0 or 1 for each element, taking the element as the probability of 1.
signature: (input, *, generator=None, out=None)
paddle:
  api: paddle.bernoulli
  signature: (x, p=None, name=None)
params:
  - torch: input
    paddle: x
    note:
      zh: 各位置取 1 的概率，须在 0 到 1 之间。
      en: The probability of 1 at each position, between 0 and 1.
  - torch: generator
  - torch: out
  - paddle: p
    note:
      zh: 统一的概率；给出时输入只提供形状。
      en: One probability for all; the input then gives only the shape.
examples:
  - for: [out]
    setup: |-
      p = torch.tensor([0.0, 1.0, 1.0, 0.0])
      out = torch.zeros(4)
    torch: result = torch.bernoulli(p, out=out)
    paddle: result = paddle.assign(paddle.bernoulli(p), out)
probe:
  inputs:
    input: torch.tensor([0.0, 0.3, 0.8, 1.0])
overloads:
  - signature: (input, p, *, generator=None)
    paddle:
      api: paddle.bernoulli
      signature: (x, p=None, name=None)
    params:
      - torch: input
        paddle: x
        note:
          zh: 提供形状、数据类型和设备的样板，不读取它的值。
          en: The model for shape, dtype and device; its values are not read.
      - torch: p
        paddle: p
        note:
          zh: 每个位置取 1 的概率。
          en: The probability of 1 at every position.
      - torch: generator
    probe:
      inputs:
        p: '0.3'
