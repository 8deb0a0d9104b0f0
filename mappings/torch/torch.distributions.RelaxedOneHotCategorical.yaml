api: torch.distributions.RelaxedOneHotCategorical
description:
  zh: 分类分布可以求导的连续近似，即 Gumbel-softmax。
  en: 'A continuous, differentiable stand-in for the categorical distribution: the Gumbel softmax.'
signature: (temperature, probs=None, logits=None, validate_args=None)
headline: [probs]
prose:
  zh: 示例只代替采样；`log_prob` 等方法要按公式自己写出。
  en: The example only replaces sampling; write `log_prob` and the other methods from their formulas.
examples:
  - setup: logits = torch.tensor([[0.0, 1.0, 2.0]] * 8)
    torch: result = torch.distributions.RelaxedOneHotCategorical(torch.tensor(0.5), logits=logits).rsample()
    paddle: result = F.gumbel_softmax(logits, temperature=0.5)
