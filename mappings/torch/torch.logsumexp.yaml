api: torch.logsumexp
description:
  zh: 以数值稳定的方式计算 `log(sum(exp(x)))`。
  en: Computes `log(sum(exp(x)))` in a numerically stable way.
signature: (input, dim, keepdim=False, *, out=None)
paddle:
  api: paddle.logsumexp
  signature: (x, axis=None, keepdim=False, name=None, *, out=None)
params:
  - torch: input
    paddle: x
    keyword_alias: true
    note:
      zh: 对数域中的数值。
      en: Values in the log domain.
  - torch: dim
    paddle: axis
    keyword_alias: true
    note:
      zh: 沿哪些维度归约，可以是整数或元组。
      en: The dimension or dimensions to reduce.
  - torch: keepdim
    paddle: keepdim
  - torch: out
    paddle: out
caveats:
  - note:
      zh: 一行全是 `-inf`（例如整行被屏蔽）或含有 `inf` 时，PyTorch 返回相应的无穷大，Paddle 返回 NaN。
      en: For a row that is all `-inf`, as when it is wholly masked, or that holds `inf`, PyTorch returns that infinity and Paddle returns NaN.
    inputs: [infinite]
    markdown: true
    when:
      device: cpu
    fix: {call: logsumexp_with_infinities}
    example:
      setup: x = torch.tensor([[-math.inf, -math.inf], [1.0, -math.inf]])
      torch: result = torch.logsumexp(x, 1)
      paddle: result = paddle.logsumexp(x, 1)
