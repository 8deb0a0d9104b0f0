api: torch.nn.functional.cross_entropy
description:
  zh: 多分类交叉熵：对分数做 log-softmax，再取真实类别的负对数概率。
  en: 'Multi-class cross-entropy: log-softmax of the scores, then the negative log-probability of the true class.'
prose:
  zh: 目标是概率而不是类别编号时，PyTorch 会自动识别，Paddle 则须传入 `soft_label=True`。下表按目标是类别编号的情形给出。
  en: PyTorch detects a target that holds probabilities rather than class indices, while Paddle needs `soft_label=True`. The table is for class indices.
signature: (input, target, weight=None, size_average=None, ignore_index=-100, reduce=None, reduction='mean', label_smoothing=0.0)
paddle:
  api: paddle.nn.functional.cross_entropy
  signature: (input, label, weight=None, ignore_index=-100, reduction='mean', soft_label=False, axis=-1, use_softmax=True, label_smoothing=0.0, name=None)
by_keyword: true
params:
  - torch: input
    paddle: input
    note:
      zh: 未经 softmax 的分数，形状为 `[N, C]` 或 `[N, C, d1, ...]`。
      en: The scores before softmax, of shape `[N, C]` or `[N, C, d1, ...]`.
  - torch: target
    paddle: label
    keyword_alias: true
    note:
      zh: 类别编号，或与分数同形状的概率。
      en: Class indices, or probabilities shaped like the scores.
  - torch: weight
    paddle: weight
    note:
      zh: 各类别的权重，长度等于类别数。
      en: A weight for each class.
  - torch: size_average
  - torch: ignore_index
    paddle: ignore_index
  - torch: reduce
  - torch: reduction
    paddle: reduction
    note:
      zh: 各项损失如何汇总：`'mean'` 取平均，`'sum'` 求和，`'none'` 不汇总。给出 `weight` 且目标是类别编号时，`'mean'` 除以各样本的权重之和。
      en: "How the losses are combined: `'mean'`, `'sum'`, or `'none'` to keep each. With `weight` and class indices, `'mean'` divides by the sum of the samples' weights."
  - torch: label_smoothing
    paddle: label_smoothing
    note:
      zh: 从真实类别分出多少概率，均摊给所有类别。
      en: How much probability is taken from the true class and spread over all classes.
  - paddle: soft_label
    note:
      zh: 目标是否为概率；默认表示目标是类别编号。
      en: Whether the target holds probabilities; by default it holds class indices.
  - paddle: axis
    note:
      zh: 类别所在的维度。Paddle 默认取最后一维；PyTorch 总是取第 1 维，没有批量维时取第 0 维。
      en: The dimension of the classes. Paddle takes the last by default; PyTorch always takes dimension 1, or 0 without a batch.
    set: '1'
  - paddle: use_softmax
    note:
      zh: 是否先对输入做 softmax。
      en: Whether softmax is applied to the input first.
examples:
  - title:
      zh: 类别在第 1 维（如语义分割）
      en: Classes in dimension 1, as in segmentation
    setup: logits, labels = torch.randn(2, 3, 4, 4), torch.randint(3, (2, 4, 4))
    torch: result = torch.nn.functional.cross_entropy(logits, labels)
    paddle: result = paddle.nn.functional.cross_entropy(logits, labels, axis=1)
  - title:
      zh: 不受 64 的上限影响
      en: Without the cap of 64
    note:
      zh: 这种写法对被忽略的标签也与 PyTorch 一致。必须用 `reduction='none'` 再自己汇总：有被忽略的标签时，让 `nll_loss` 求和或取平均会使进程崩溃。
      en: "This form also treats ignored labels as PyTorch does. Keep `reduction='none'` and reduce afterwards: with ignored labels, a sum or mean inside `nll_loss` kills the process."
    setup: logits, labels = torch.randn(2, 3, 2, 2) * 100, torch.tensor([[[0, 2], [-100, 0]], [[-100, 2], [1, -100]]])
    torch: result = torch.nn.functional.cross_entropy(logits, labels)
    paddle: |-
      log_probs = logits - paddle.logsumexp(logits, axis=1, keepdim=True)
      losses = paddle.nn.functional.nll_loss(log_probs, labels, reduction='none')
      result = losses.sum() / (labels != -100).sum().astype('float32')
  - title:
      zh: 标签平滑，加上类别权重和被忽略的标签
      en: Label smoothing with class weights and ignored labels
    setup: |-
      logits, labels = torch.tensor([[2.0, 0.5, -1.0], [0.0, 1.0, 3.0], [1.0, 0.0, 0.5]]), torch.tensor([0, -100, 2])
      weight = torch.tensor([1.0, 2.0, 0.5])
    torch: result = torch.nn.functional.cross_entropy(logits, labels, weight=weight, label_smoothing=0.1)
    paddle: |-
      log_probs = logits - paddle.logsumexp(logits, axis=1, keepdim=True)
      valid = labels != -100
      hard = paddle.nn.functional.nll_loss(log_probs, labels, weight, reduction='none').sum()
      uniform = -(log_probs * weight).mean(axis=1)[valid].sum()
      result = (0.9 * hard + 0.1 * uniform) / weight[labels[valid]].sum()
  - for: [size_average]
    setup: |-
      logits = torch.randn(3, 4)
      labels = torch.tensor([0, 1, 2])
    torch: result = torch.nn.functional.cross_entropy(logits, labels, size_average=False)
    paddle: result = paddle.nn.functional.cross_entropy(logits, labels, reduction='sum', axis=1)
  - for: [reduce]
    setup: |-
      logits = torch.randn(3, 4)
      labels = torch.tensor([0, 1, 2])
    torch: result = torch.nn.functional.cross_entropy(logits, labels, reduce=False)
    paddle: result = paddle.nn.functional.cross_entropy(logits, labels, reduction='none', axis=1)
caveats:
  - note:
      zh: 标签中有被忽略的值、`ignore_index` 为负数（默认如此）且没有 `weight` 时，Paddle 的 `'mean'` 把这些样本也算进分母，损失和梯度因此偏小。改用 `reduction='sum'`，再除以未被忽略的标签数。
      en: With ignored labels, a negative `ignore_index` (as by default) and no `weight`, Paddle's `'mean'` counts those samples in the denominator, so the loss and its gradient come out too small. Use `reduction='sum'` and divide by the number of labels that are not ignored.
    if: ignore_index < 0 and weight is None and reduction == 'mean' and size_average in (None, True) and reduce in (None, True)
    inputs: [ignored]
    example:
      setup: logits, labels = torch.tensor([[2.0, 0.5, -1.0], [0.0, 1.0, 3.0], [1.0, 0.0, 0.5]]), torch.tensor([0, -100, 2])
      torch: result = torch.nn.functional.cross_entropy(logits, labels)
      paddle: result = paddle.nn.functional.cross_entropy(logits, labels)
    remedy: result = paddle.nn.functional.cross_entropy(logits, labels, reduction='sum') / (labels != -100).sum().astype('float32')
  - note:
      zh: Paddle 把每个样本的损失截在 64 以内，错得很远的样本报出的损失偏小。需要准确值时，改用 `logits - paddle.logsumexp(logits, axis=1, keepdim=True)` 自己算对数概率。
      en: Paddle caps each sample's loss at 64, so a badly wrong sample reports too small a loss. For the exact value, compute the log-probabilities as `logits - paddle.logsumexp(logits, axis=1, keepdim=True)`.
    inputs: [large]
    markdown: true
    when:
      device: cpu
    example:
      setup: logits, labels = torch.tensor([[0.0, -100.0]]), torch.tensor([1])
      torch: result = torch.nn.functional.cross_entropy(logits, labels)
      paddle: result = paddle.nn.functional.cross_entropy(logits, labels)
    remedy: |-
      log_probs = logits - paddle.logsumexp(logits, axis=1, keepdim=True)
      losses = paddle.nn.functional.nll_loss(log_probs, labels, reduction='none')
      result = losses.sum() / (labels != -100).sum().astype('float32')
  - note:
      zh: '`label_smoothing` 与 `weight` 同用时，Paddle 的加权方式不同，损失也就不同。'
      en: With `label_smoothing` and `weight` together, Paddle weights the terms differently and gives another loss.
    if: label_smoothing > 0 and weight is not None
    example:
      setup: |-
        logits, labels = torch.tensor([[2.0, 0.5, -1.0], [0.0, 1.0, 3.0], [1.0, 0.0, 0.5]]), torch.tensor([0, 1, 2])
        weight = torch.tensor([1.0, 2.0, 0.5])
      torch: result = torch.nn.functional.cross_entropy(logits, labels, weight=weight, label_smoothing=0.1)
      paddle: result = paddle.nn.functional.cross_entropy(logits, labels, weight=weight, label_smoothing=0.1)
    remedy: |-
      log_probs = logits - paddle.logsumexp(logits, axis=1, keepdim=True)
      hard = paddle.nn.functional.nll_loss(log_probs, labels, weight, reduction='none').sum()
      uniform = -(log_probs * weight).mean(axis=1).sum()
      label_smoothing = 0.1
      result = ((1 - label_smoothing) * hard + label_smoothing * uniform) / weight[labels].sum()
  - note:
      zh: '`label_smoothing` 大于 0 时，Paddle 不能正确处理被忽略的标签：`ignore_index` 非负时损失有误，标签中有 `-100` 时报错。先滤掉这些样本。输入超过二维时，还要用 `moveaxis(1, -1)` 把类别维移到最后，并且不传 `axis`。'
      en: 'With `label_smoothing` above 0, Paddle mishandles ignored labels: a non-negative `ignore_index` gives a wrong loss, and a label of `-100` raises. Filter those samples out first. With input of more than two dimensions, also move the classes last with `moveaxis(1, -1)` and leave `axis` out.'
    if: label_smoothing > 0
    inputs: [ignored, batched]
    example:
      setup: logits, labels = torch.tensor([[2.0, 0.5, -1.0], [0.0, 1.0, 3.0], [1.0, 0.0, 0.5]]), torch.tensor([0, 1, 2])
      torch: result = torch.nn.functional.cross_entropy(logits, labels, ignore_index=0, label_smoothing=0.1)
      paddle: result = paddle.nn.functional.cross_entropy(logits, labels, ignore_index=0, label_smoothing=0.1)
    remedy: |-
      kept = labels != 0
      result = paddle.nn.functional.cross_entropy(logits[kept], labels[kept], label_smoothing=0.1)
  - note:
      zh: 使用 `label_smoothing` 或 `soft_label` 时，`reduction='none'` 的结果在 Paddle 中多一个长度为 1 的维度；与形状为 `[N]` 的掩码相乘会广播成 `[N, N]`，要先 `squeeze(-1)`。
      en: With `label_smoothing` or `soft_label`, Paddle's result for `reduction='none'` has an extra dimension of length 1. Multiplied by a mask of shape `[N]` it broadcasts to `[N, N]`, so `squeeze(-1)` first.
    if: reduction == 'none' and (label_smoothing > 0 or target.is_floating_point())
    example:
      setup: logits, labels = torch.tensor([[2.0, 0.5, -1.0], [0.0, 1.0, 3.0], [1.0, 0.0, 0.5]]), torch.tensor([0, 1, 2])
      torch: result = torch.nn.functional.cross_entropy(logits, labels, reduction='none', label_smoothing=0.1)
      paddle: result = paddle.nn.functional.cross_entropy(logits, labels, reduction='none', label_smoothing=0.1)
    remedy: result = paddle.nn.functional.cross_entropy(logits, labels, reduction='none', label_smoothing=0.1).squeeze(-1)
  - note:
      zh: 目标是概率而不是类别编号时，Paddle 不会自动识别，因而报错。请传入 `soft_label=True`。
      en: With probabilities as the target, Paddle does not detect them, and raises. Pass `soft_label=True`.
    if: target.is_floating_point()
    markdown: false
    example:
      setup: logits, probs = torch.tensor([[2.0, 0.5, -1.0], [0.0, 1.0, 3.0]]), torch.tensor([[0.7, 0.2, 0.1], [0.0, 0.5, 0.5]])
      torch: result = torch.nn.functional.cross_entropy(logits, probs)
      paddle: result = paddle.nn.functional.cross_entropy(logits, probs)
    remedy: result = paddle.nn.functional.cross_entropy(logits, probs, soft_label=True)
  - note:
      zh: 目标是概率且给出 `weight` 时，Paddle 的加权方式不同，损失也就不同。请自己计算：对 `[N, C]` 的输入，各样本的损失是 `-(target * weight * log_probs).sum(axis=1)`，`log_probs` 是 `log_softmax` 的结果。
      en: "With probabilities as the target and a `weight`, Paddle weights the terms differently and gives another loss. Compute it yourself: for `[N, C]` input each sample's loss is `-(target * weight * log_probs).sum(axis=1)`, where `log_probs` comes from `log_softmax`."
    if: weight is not None and target.is_floating_point()
    example:
      setup: |-
        logits, probs = torch.tensor([[2.0, 0.5, -1.0], [0.0, 1.0, 3.0]]), torch.tensor([[0.7, 0.2, 0.1], [0.0, 0.5, 0.5]])
        weight = torch.tensor([1.0, 2.0, 0.5])
      torch: result = torch.nn.functional.cross_entropy(logits, probs, weight=weight)
      paddle: result = paddle.nn.functional.cross_entropy(logits, probs, weight=weight, soft_label=True)
    remedy: |-
      log_probs = logits - paddle.logsumexp(logits, axis=1, keepdim=True)
      result = -(probs * weight * log_probs).sum(axis=1).mean()
