api: torch.distributions.Distribution.log_prob
description:
  zh: 求样本的对数概率或对数密度。
  en: The log-probability or log-density of a value.
signature: (value)
paddle:
  api: paddle.distribution.Distribution.log_prob
  signature: (value)
params:
  - torch: value
    paddle: value
    note:
      zh: 要评估的样本。
      en: The value to evaluate.
examples:
  - setup: |-
      loc = torch.tensor([0.0, 1.0])
      scale = torch.tensor([0.5, 2.0])
      value = torch.tensor([0.3, 1.5])
    torch: |-
      dist = torch.distributions.Normal(loc, scale)
      result = dist.log_prob(value)
    paddle: |-
      dist = paddle.distribution.Normal(loc, scale)
      result = dist.log_prob(value)
  - title:
      zh: 类别分布
      en: A categorical distribution
    setup: |-
      logits = torch.tensor([[1.0, 3.0, 2.0], [0.5, 0.1, 2.0]])
      action = torch.tensor([1, 2])
    torch: result = torch.distributions.Categorical(logits=logits).log_prob(action)
    paddle: result = F.log_softmax(logits, axis=-1).take_along_axis(action.unsqueeze(-1), -1).squeeze(-1)
probe:
  skip:
    zh: 抽象方法，只能通过子类比较。
    en: An abstract method, which can only be compared through a subclass.
caveats:
  - note:
      zh: Paddle 的 `Categorical.log_prob` 把 `logits` 当作未归一化的概率，结果不同且不报错。
      en: Paddle’s `Categorical.log_prob` reads `logits` as unnormalised probabilities, and silently gives other values.
    if: isinstance(self, torch.distributions.Categorical)
    signs: [Categorical]
    example:
      setup: |-
        logits = torch.tensor([[1.0, 3.0, 2.0], [0.5, 0.1, 2.0]])
        action = torch.tensor([[1, 2], [0, 1]])
      torch: |-
        dist = torch.distributions.Categorical(logits=logits)
        result = dist.log_prob(action)
      paddle: |-
        dist = paddle.distribution.Categorical(logits=logits)
        result = dist.log_prob(action)
    fix:
      call: categorical_log_prob
  - note:
      zh: 在 CPU 上，`Bernoulli`、`Beta`、`Binomial`、`Cauchy`、`Laplace`、`Multinomial` 和 `StudentT` 的参数与样本中只有一部分需要梯度时，反向传播可能使 Paddle 因段错误退出。请按公式自己计算。
      en: On a CPU, when only some of the parameters and the value of a `Bernoulli`, `Beta`, `Binomial`, `Cauchy`, `Laplace`, `Multinomial` or `StudentT` need gradients, the backward pass can kill Paddle with a segmentation fault. Write out the formula instead.
    inputs: [gradient]
    signs: [Bernoulli, Beta, Binomial, Cauchy, Laplace, Multinomial, StudentT]
    when:
      device: cpu
    example:
      setup: |-
        probs = torch.tensor([0.2, 0.7], requires_grad=True)
        value = torch.tensor([0.0, 1.0])
      torch: |-
        dist = torch.distributions.Bernoulli(probs)
        dist.log_prob(value).sum().backward()
        result = probs.grad
      paddle: |-
        dist = paddle.distribution.Bernoulli(probs)
        dist.log_prob(value).sum().backward()
        result = probs.grad
    remedy: |-
      log_prob = -F.binary_cross_entropy(probs, value, reduction='none')
      log_prob.sum().backward()
      result = probs.grad
  - note:
      zh: 只有协方差需要梯度时，Paddle 的 `MultivariateNormal.log_prob` 给它算出错误的梯度，而且不报错。让样本也记录梯度即可避开。
      en: When only the covariance needs a gradient, Paddle's `MultivariateNormal.log_prob` silently gives it a wrong one. Let the value record gradients too.
    inputs: [gradient]
    signs: ['*MultivariateNormal']
    when:
      device: cpu
  - note:
      zh: Paddle 的 `Geometric` 没有实现该方法，调用会报错。改用 `log_pmf`。
      en: Paddle’s `Geometric` does not implement the method, and raises. Use `log_pmf`.
    if: isinstance(self, torch.distributions.Geometric)
    signs: [Geometric]
    example:
      setup: |-
        probs = torch.tensor([0.2, 0.7])
        value = torch.tensor([0.0, 3.0])
      torch: |-
        dist = torch.distributions.Geometric(probs)
        result = dist.log_prob(value)
      paddle: |-
        dist = paddle.distribution.Geometric(probs)
        result = dist.log_prob(value)
    remedy: |-
      dist = paddle.distribution.Geometric(probs)
      result = dist.log_pmf(value)
