api: torch.distributions.VonMises
description:
  zh: 圆周上的冯·米塞斯分布。
  en: The von Mises distribution on the circle.
signature: (loc, concentration, validate_args=None)
prose:
  zh: 不需要梯度的采样可以用 `numpy.random.vonmises`。
  en: For samples that need no gradient, use `numpy.random.vonmises`.
examples:
  - setup: loc, kappa, value = torch.zeros(2), torch.tensor([1.0, 4.0]), torch.tensor([0.5, 2.0])
    torch: result = torch.distributions.VonMises(loc, kappa).log_prob(value)
    paddle: result = kappa * (paddle.cos(value - loc) - 1) - paddle.log(2 * math.pi * paddle.i0e(kappa))
