api: torch.nn.Softmin
description:
  zh: 对输入的相反数做 softmax，值越小概率越大。
  en: Softmax of the negated input, so that smaller values get more probability.
signature: (dim=None)
examples:
  - setup: x = torch.randn(2, 3, 4)
    torch: result = torch.nn.Softmin(dim=1)(x)
    paddle: result = paddle.compat.nn.Softmax(dim=1)(-x)
