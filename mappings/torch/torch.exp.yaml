api: torch.exp
description:
  zh: 逐元素求 e 的幂。
  en: Raises e to the power of each element.
signature: (input, *, out=None)
paddle:
  api: paddle.exp
  signature: (x, name=None, *, out=None)
params:
  - torch: input
    paddle: x
    keyword_alias: true
    note:
      zh: 以 e 为底的指数。
      en: The exponents to which e is raised.
  - torch: out
    paddle: out
caveats:
  - note:
      zh: 在较长的 float32 Tensor 中，Paddle 对 `-inf` 和 -100 这样的输入给出约 3e-39，而不是更小的数或 0，再取对数也回不到 `-inf`。
      en: In a longer float32 tensor, Paddle gives about 3e-39 for inputs such as `-inf` and -100, not a smaller number or 0, so its logarithm is no longer `-inf`.
    when:
      device: cpu
    example:
      setup: x = torch.full((16,), -math.inf)
      torch: result = torch.exp(x).log()
      paddle: result = paddle.exp(x).log()
