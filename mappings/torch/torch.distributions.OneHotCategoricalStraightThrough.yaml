api: torch.distributions.OneHotCategoricalStraightThrough
description:
  zh: 样本是独热向量、梯度直通到概率的分类分布。
  en: A categorical distribution of one-hot samples, whose gradient passes straight to the probabilities.
signature: (probs=None, logits=None, validate_args=None)
headline: [probs]
prose:
  zh: 示例只代替采样；`log_prob` 等方法要按公式自己写出。
  en: The example only replaces sampling; write `log_prob` and the other methods from their formulas.
examples:
  - setup: probs = torch.tensor([[0.2, 0.3, 0.5]] * 8)
    torch: result = torch.distributions.OneHotCategoricalStraightThrough(probs).rsample()
    paddle: |-
      sample = F.one_hot(paddle.multinomial(probs).squeeze(-1), probs.shape[-1])
      result = sample + (probs - probs.detach())
