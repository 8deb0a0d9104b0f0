api: torch.distributions.Kumaraswamy
description:
  zh: (0, 1) 上的 Kumaraswamy 分布。
  en: The Kumaraswamy distribution on (0, 1).
signature: (concentration1, concentration0, validate_args=None)
prose:
  zh: 记 `concentration1` 为 `a`、`concentration0` 为 `b`。对数密度按示例的公式计算；采样时由均匀分布的 `u` 算出 `(1 - u ** (1 / b)) ** (1 / a)`。
  en: Write `a` for `concentration1` and `b` for `concentration0`. The example gives the log density; a sample is `(1 - u ** (1 / b)) ** (1 / a)` for a uniform `u`.
examples:
  - setup: a, b, value = torch.tensor([3.0, 0.5]), torch.tensor([4.0, 2.0]), torch.tensor([0.5, 0.2])
    torch: result = torch.distributions.Kumaraswamy(a, b).log_prob(value)
    paddle: result = (a * b).log() + (a - 1) * value.log() + (b - 1) * paddle.log1p(-value ** a)
