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
