api: torch.nn.functional.gumbel_softmax
description:
  zh: 从类别分布中做可求导的近似采样。
  en: Draws differentiable, approximate samples from a categorical distribution.
signature: (logits, tau=1, hard=False, eps=1e-10, dim=-1)
paddle:
  api: paddle.nn.functional.gumbel_softmax
  signature: (x, temperature=1.0, hard=False, axis=-1, name=None)
by_keyword: true
params:
  - torch: logits
    paddle: x
    note:
      zh: 各类别未归一化的对数概率。
      en: The unnormalised log-probabilities of the classes.
  - torch: tau
    paddle: temperature
    note:
      zh: 温度，越低，样本越接近独热向量。
      en: The temperature; the lower it is, the closer samples are to one-hot.
  - torch: hard
    paddle: hard
    note:
      zh: 是否返回独热向量，而梯度仍按软样本计算。
      en: Whether one-hot vectors are returned, with the gradient of the soft sample.
  - torch: eps
    action: drop
    note:
      zh: 已弃用，不起作用。
      en: Deprecated, and without effect.
  - torch: dim
    paddle: axis
    note:
      zh: 类别所在的维度。
      en: The dimension of the classes.
caveats:
  - note:
      zh: '`hard=True` 时，Paddle 的梯度全为 0，且不报错，前面的层因此学不到任何东西。'
      en: With `hard=True`, Paddle's gradient is silently zero, so the layers before it learn nothing.
    if: hard
    inputs: [gradient]
    example:
      setup: x = torch.zeros(50, 2, requires_grad=True)
      torch: |-
        torch.nn.functional.gumbel_softmax(x, hard=True)[:, 0].sum().backward()
        result = bool((x.grad != 0).any())
      paddle: |-
        paddle.nn.functional.gumbel_softmax(x, hard=True)[:, 0].sum().backward()
        result = bool((x.grad != 0).any())
    fix: {call: gumbel_softmax_by_formula}
  - note:
      zh: '`tau` 不为 1 时，Paddle 的反向传播漏掉了除以温度，梯度是 PyTorch 的 `tau` 倍。'
      en: With a `tau` other than 1, Paddle's gradient is `tau` times PyTorch's, as its backward pass does not divide by the temperature.
    if: tau != 1
    inputs: [gradient]
    example:
      setup: x = torch.zeros(50, 2, requires_grad=True)
      torch: |-
        torch.nn.functional.gumbel_softmax(x, tau=100.0)[:, 0].sum().backward()
        result = bool(x.grad.max() > 0.1)
      paddle: |-
        paddle.nn.functional.gumbel_softmax(x, temperature=100.0)[:, 0].sum().backward()
        result = bool(x.grad.max() > 0.1)
    fix: {call: gumbel_softmax_by_formula}
