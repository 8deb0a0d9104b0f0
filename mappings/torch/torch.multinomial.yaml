api: torch.multinomial
description:
  zh: 按权重抽取类别的下标，矩阵的每一行各自抽取。
  en: Draws category indices by weight, separately for each row of a matrix.
signature: (input, num_samples, replacement=False, *, generator=None, out=None)
paddle:
  api: paddle.multinomial
  signature: (x, num_samples=1, replacement=False, name=None, *, out=None)
params:
  - torch: input
    paddle: x
    keyword_alias: true
    note:
      zh: 各类别的非负权重，总和不必为 1。
      en: The non-negative weight of each category; they need not sum to 1.
  - torch: num_samples
    paddle: num_samples
    note:
      zh: 每行抽取多少个。
      en: How many to draw from each row.
  - torch: replacement
    paddle: replacement
    note:
      zh: 是否放回，即同一类别能否被重复抽到。
      en: Whether a category can be drawn more than once.
  - torch: generator
  - torch: out
    paddle: out
examples:
  - setup: w = torch.tensor([0.0, 3.0, 0.0])
    torch: result = torch.multinomial(w, 2, replacement=True)
    paddle: result = paddle.multinomial(w, 2, replacement=True)
probe:
  calls: ['torch.multinomial(sample(4), 2)', 'torch.multinomial(sample(2, 3), 2)']
  inputs:
    input: torch.tensor([0.1, 0.5, 0.4])
    num_samples: '2'
caveats:
  - note:
      zh: 不放回抽样时，若权重非零的类别少于 `num_samples`，PyTorch 用权重为零的类别凑数，Paddle 报错。
      en: Without replacement, when fewer than `num_samples` categories have weight, PyTorch makes up the number with zero-weight ones and Paddle raises.
    if: not replacement and num_samples > 1
    inputs: [boundary]
    markdown: true
    fix: {arguments: {input: input.clip(min=1e-30)}}
    example:
      setup: w = torch.tensor([0.0, 3.0, 0.0])
      torch: result = torch.multinomial(w, 2)
      paddle: result = paddle.multinomial(w, 2)
