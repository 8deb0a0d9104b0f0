api: torch.nn.functional.linear_cross_entropy
description:
  zh: 先做线性变换得到分数，再计算交叉熵。
  en: A linear map to scores, followed by cross-entropy.
signature: (input, linear_weight, target, *, linear_bias=None, weight=None, reduction='mean', ignore_index=None, label_smoothing=0.0, options=None)
examples:
  - note:
      zh: 这样会生成完整的分数矩阵，没有 PyTorch 分块计算节省的内存。Paddle 的 `cross_entropy` 取平均时会把标签为 `-100` 的样本也算进分母，所以这里自己求平均。
      en: This builds the whole matrix of scores, without the memory that PyTorch can save by working in chunks. Paddle’s `cross_entropy` counts samples labelled `-100` in the mean’s denominator, so the mean is taken by hand.
    setup: x, weight, labels = torch.randn(3, 4), torch.randn(5, 4), torch.tensor([0, -100, 2])
    torch: result = torch.nn.functional.linear_cross_entropy(x, weight, labels)
    paddle: |-
      logits = paddle.compat.nn.functional.linear(x, weight)
      log_probs = logits - paddle.logsumexp(logits, axis=1, keepdim=True)
      losses = paddle.nn.functional.nll_loss(log_probs, labels, reduction='none')
      result = losses.sum() / (labels != -100).sum().astype('float32')
