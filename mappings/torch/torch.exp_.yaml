api: torch.exp_
url: search
description:
  zh: 逐元素求 e 的幂；结果写回原 Tensor。
  en: Raises e to the power of each element; the result is written in place.
signature: (input)
examples:
  - setup: x = torch.tensor([-1.5, 0.25, 2.0])
    torch: result = torch.exp_(x)
    paddle: result = x.exp_()
caveats:
  - note:
      zh: 在较长的 float32 Tensor 中，Paddle 对 `-inf` 和 -100 这样的输入给出约 3e-39，而不是更小的数或 0，再取对数也回不到 `-inf`。
      en: In a longer float32 tensor, Paddle gives about 3e-39 for inputs such as `-inf` and -100, not a smaller number or 0, so its logarithm is no longer `-inf`.
    when:
      device: cpu
    example:
      setup: x = torch.full((16,), -math.inf)
      torch: result = torch.exp_(x).log()
      paddle: result = x.exp_().log()
