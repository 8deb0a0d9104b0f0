api: torch.distributions.kl_divergence
description:
  zh: 求两个分布之间的 KL 散度 `KL(p, q)`。
  en: The KL divergence `KL(p, q)` between two distributions.
signature: (p, q)
paddle:
  api: paddle.distribution.kl_divergence
  signature: (p, q)
params:
  - torch: p
    paddle: p
    note:
      zh: 在其上求期望的分布。
      en: The distribution that the expectation is taken under.
  - torch: q
    paddle: q
    note:
      zh: 用来近似 `p` 的分布。
      en: The distribution that approximates `p`.
examples:
  - title:
      zh: 正态分布
      en: Normal distributions
    torch: |-
      p, q = torch.distributions.Normal(0.0, 1.0), torch.distributions.Normal(1.0, 2.0)
      result = torch.distributions.kl_divergence(p, q)
    paddle: |-
      p, q = paddle.distribution.Normal(0.0, 1.0), paddle.distribution.Normal(1.0, 2.0)
      result = paddle.distribution.kl_divergence(p, q)
  - title:
      zh: 类别分布
      en: Categorical distributions
    setup: |-
      a = torch.tensor([[1.0, 3.0], [0.5, 0.1]])
      b = torch.tensor([[2.0, 1.0], [0.0, 1.0]])
    torch: |-
      p, q = torch.distributions.Categorical(logits=a), torch.distributions.Categorical(logits=b)
      result = torch.distributions.kl_divergence(p, q)
    paddle: |-
      p, q = paddle.distribution.Categorical(logits=a), paddle.distribution.Categorical(logits=b)
      result = paddle.distribution.kl_divergence(p, q).squeeze(-1)
probe:
  calls:
    - torch.distributions.kl_divergence(torch.distributions.Normal(torch.tensor([0.0, 0.5]), torch.tensor([1.0, 0.5])), torch.distributions.Normal(torch.tensor([1.0, 0.5]), torch.tensor([1.0, 1.5])))
caveats:
  - note:
      zh: 两个 `Categorical` 的结果在 Paddle 中多出长度为 1 的最后一维，与形状为 `[N]` 的量相加时会被广播成 `[N, N]`。
      en: For two `Categorical`s, Paddle's result has an extra last dimension of length 1, which broadcasts to `[N, N]` when added to something of shape `[N]`.
    if: isinstance(p, torch.distributions.Categorical)
    signs: [Categorical]
    example:
      setup: |-
        a = torch.tensor([[1.0, 3.0], [0.5, 0.1]])
        b = torch.tensor([[2.0, 1.0], [0.0, 1.0]])
      torch: |-
        p, q = torch.distributions.Categorical(logits=a), torch.distributions.Categorical(logits=b)
        result = torch.distributions.kl_divergence(p, q)
      paddle: |-
        p, q = paddle.distribution.Categorical(logits=a), paddle.distribution.Categorical(logits=b)
        result = paddle.distribution.kl_divergence(p, q)
    fix:
      result: result.squeeze(-1)
  - note:
      zh: 两个分布都是 `Geometric` 时，Paddle 的结果是 PyTorch 的 `p.probs` 倍。
      en: For two `Geometric` distributions, Paddle’s result is `p.probs` times PyTorch’s.
    if: isinstance(p, torch.distributions.Geometric)
    signs: [Geometric]
    example:
      setup: |-
        a = torch.tensor([0.2, 0.7])
        b = torch.tensor([0.1, 0.4])
      torch: |-
        p, q = torch.distributions.Geometric(a), torch.distributions.Geometric(b)
        result = torch.distributions.kl_divergence(p, q)
      paddle: |-
        p, q = paddle.distribution.Geometric(a), paddle.distribution.Geometric(b)
        result = paddle.distribution.kl_divergence(p, q)
    fix:
      result: result / p.probs
  - note:
      zh: 对 `Independent`、`Uniform`、`Gumbel`，以及 `Normal` 对 `Laplace` 这类不同分布的组合，Paddle 抛出 `NotImplementedError`。请按公式计算；`Independent` 可以对内层分布求散度，再在事件维上求和。
      en: Paddle raises `NotImplementedError` for `Independent`, `Uniform`, `Gumbel` and mixed pairs such as `Normal` against `Laplace`. Use the formula; for `Independent`, take the divergence of the base distributions and sum over the event dimensions.
    if: type(p) is not type(q) or isinstance(p, (torch.distributions.Independent, torch.distributions.Uniform, torch.distributions.Gumbel))
    example:
      setup: |-
        loc = torch.tensor([0.0, 1.0])
        scale = torch.tensor([0.5, 2.0])
      torch: |-
        p, q = torch.distributions.Independent(torch.distributions.Normal(loc, scale), 1), torch.distributions.Independent(torch.distributions.Normal(loc + 1, scale), 1)
        result = torch.distributions.kl_divergence(p, q)
      paddle: |-
        p, q = paddle.distribution.Independent(paddle.distribution.Normal(loc, scale), 1), paddle.distribution.Independent(paddle.distribution.Normal(loc + 1, scale), 1)
        result = paddle.distribution.kl_divergence(p, q)
    remedy: |-
      p, q = paddle.distribution.Normal(loc, scale), paddle.distribution.Normal(loc + 1, scale)
      result = paddle.distribution.kl_divergence(p, q).sum(-1)
