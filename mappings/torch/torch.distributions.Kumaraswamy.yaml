api: torch.distributions.Kumaraswamy
description:
  zh: (0, 1) 上的 Kumaraswamy 分布。
  en: The Kumaraswamy distribution on (0, 1).
signature: (concentration1, concentration0, validate_args=None)
prose:
  zh: 由均匀分布的 `u` 算出 `(1 - u ** (1 / b)) ** (1 / a)` 即为样本。
  en: From a uniform `u`, a sample is `(1 - u ** (1 / b)) ** (1 / a)`.
examples:
  - setup: a, b, value = torch.tensor([3.0, 0.5]), torch.tensor([4.0, 2.0]), torch.tensor([0.5, 0.2])
    torch: result = torch.distributions.Kumaraswamy(a, b).log_prob(value)
    paddle: result = (a * b).log() + (a - 1) * value.log() + (b - 1) * paddle.log1p(-value ** a)
