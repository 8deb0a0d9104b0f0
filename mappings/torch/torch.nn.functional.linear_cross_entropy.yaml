api: torch.nn.functional.linear_cross_entropy
description:
  zh: 先做线性变换得到分数，再计算交叉熵。
  en: A linear map to scores, followed by cross-entropy.
signature: (input, linear_weight, target, *, linear_bias=None, weight=None, reduction='mean', ignore_index=None, label_smoothing=0.0, options=None)
prose:
  zh: 先算出完整的分数矩阵再求损失，因此没有 PyTorch 分块计算所节省的内存。
  en: The full matrix of scores is built first, so the memory that PyTorch saves by chunking is not saved.
examples:
  - note:
      zh: 不直接用 Paddle 的 `cross_entropy`：它取平均时把标签为 `-100` 的样本也算进分母，在 CPU 上还把单个样本的损失截在 64 左右。
      en: 'Paddle’s `cross_entropy` is avoided: its mean counts samples labelled `-100` in the divisor, and on a CPU it caps a sample’s loss at about 64.'
    setup: x, weight, labels = torch.randn(3, 4), torch.randn(5, 4), torch.tensor([0, -100, 2])
    torch: result = torch.nn.functional.linear_cross_entropy(x, weight, labels)
    paddle: |-
      logits = x @ weight.T
      log_probs = logits - paddle.logsumexp(logits, axis=1, keepdim=True)
      result = paddle.nn.functional.nll_loss(log_probs, labels)
