api: torch.binomial
description:
  zh: 逐元素从二项分布抽取成功的次数。
  en: Draws the number of successes from a binomial distribution, element by element.
signature: (count, prob, generator=None)
paddle:
  api: paddle.binomial
  signature: (count, prob, name=None)
recipe: paddle.binomial(count, prob).astype(count.dtype)
params:
  - torch: count
    paddle: count
    note:
      zh: 试验的次数。
      en: The number of trials.
  - torch: prob
    paddle: prob
    note:
      zh: 每次试验成功的概率。
      en: The probability that one trial succeeds.
  - torch: generator
returns:
  action: rewrite
  note:
    zh: PyTorch 的结果沿用输入的浮点类型，Paddle 的结果是 int64。
    en: PyTorch’s result keeps the input’s floating type; Paddle’s is int64.
examples:
  - for: [returns]
    title:
      zh: 转回浮点类型
      en: Casting back to a floating type
    setup: count, prob = torch.tensor([5.0, 8.0]), torch.tensor([1.0, 0.0])
    torch: result = torch.binomial(count, prob)
    paddle: result = paddle.binomial(count, prob).astype(count.dtype)
probe:
  inputs:
    count: torch.tensor([5.0, 8.0])
    prob: torch.tensor([0.3, 0.6])
