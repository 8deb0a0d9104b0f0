api: torch.nn.functional.linear_cross_entropy
description:
  zh: 先做线性变换得到分数，再计算交叉熵。
  en: A linear map to scores, followed by cross-entropy.
signature: (input, linear_weight, target, *, linear_bias=None, weight=None, reduction='mean', ignore_index=None, label_smoothing=0.0, options=None)
examples:
  - note:
      zh: 这样会生成完整的分数矩阵，没有 PyTorch 分块计算节省的内存。
      en: This builds the whole matrix of scores, without the memory that PyTorch can save by working in chunks.
    setup: x, weight, labels = torch.randn(3, 4), torch.randn(5, 4), torch.tensor([0, -100, 2])
    torch: result = torch.nn.functional.linear_cross_entropy(x, weight, labels)
    paddle: |-
      logits = paddle.compat.nn.functional.linear(x, weight)
      log_probs = logits - paddle.logsumexp(logits, axis=1, keepdim=True)
      result = paddle.nn.functional.nll_loss(log_probs, labels, reduction='none').sum() / (labels != -100).sum().astype('float32')
