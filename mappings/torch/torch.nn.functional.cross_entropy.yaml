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
  - title:
      zh: 标签平滑，输入超过二维
      en: Label smoothing on more than two dimensions
    note:
      zh: 直接传入这样的输入和 `axis=1` 会报错；类别数与之后各维的长度恰好相等时不报错，损失却是错的。不滤掉被忽略的标签时，`-100` 会报错，非负的 `ignore_index` 则使损失有误。
      en: Passed as it is with `axis=1`, such input raises; where the later dimensions are all as long as the classes, it silently gives a wrong loss. If ignored labels are left in, `-100` raises, and a non-negative `ignore_index` gives a wrong loss.
    setup: logits, labels = torch.randn(2, 3, 3), torch.tensor([[0, 1, -100], [2, 2, 0]])
    torch: result = torch.nn.functional.cross_entropy(logits, labels, label_smoothing=0.1)
    paddle: |-
      keep = labels != -100
      result = paddle.nn.functional.cross_entropy(logits.moveaxis(1, -1)[keep], labels[keep], label_smoothing=0.1, axis=1)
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
      zh: 标签中有被忽略的值、`ignore_index` 为负数（默认的 `-100` 即是）且没有 `weight` 时，Paddle 的 `'mean'` 把这些样本也算进分母，损失和梯度因此偏小，且不报错。
      en: With ignored labels, a negative `ignore_index` (as by default) and no `weight`, Paddle's `'mean'` counts those samples in the denominator, so the loss and its gradient come out too small.
    if: ignore_index < 0 and weight is None and reduction == 'mean' and size_average in (None, True) and reduce in (None, True)
    inputs: [ignored]
    example:
      setup: logits, labels = torch.tensor([[2.0, 0.5, -1.0], [0.0, 1.0, 3.0], [1.0, 0.0, 0.5]]), torch.tensor([0, -100, 2])
      torch: result = torch.nn.functional.cross_entropy(logits, labels)
      paddle: result = paddle.nn.functional.cross_entropy(logits, labels)
    fix: {call: cross_entropy_like_torch}
  - note:
      zh: '`label_smoothing` 大于 0 时，若有被忽略的标签或输入超过二维，Paddle 会报错，或不报错而给出错误的损失。'
      en: With `label_smoothing` above 0, ignored labels or input of more than two dimensions make Paddle raise, or silently give a wrong loss.
    if: label_smoothing > 0
    inputs: [ignored, batched]
    example:
      setup: logits, labels = torch.tensor([[2.0, 0.5, -1.0], [0.0, 1.0, 3.0], [1.0, 0.0, 0.5]]), torch.tensor([0, 1, 2])
      torch: result = torch.nn.functional.cross_entropy(logits, labels, ignore_index=0, label_smoothing=0.1)
      paddle: result = paddle.nn.functional.cross_entropy(logits, labels, ignore_index=0, label_smoothing=0.1)
    fix: {call: cross_entropy_like_torch}
  - shared: cross_entropy_weighted_probabilities
    if: label_smoothing > 0 and weight is not None
    example:
      setup: |-
        logits, labels = torch.tensor([[2.0, 0.5, -1.0], [0.0, 1.0, 3.0], [1.0, 0.0, 0.5]]), torch.tensor([0, 1, 2])
        weight = torch.tensor([1.0, 2.0, 0.5])
      torch: result = torch.nn.functional.cross_entropy(logits, labels, weight=weight, label_smoothing=0.1)
      paddle: result = paddle.nn.functional.cross_entropy(logits, labels, weight=weight, label_smoothing=0.1)
    fix: {call: cross_entropy_like_torch}
  - shared: cross_entropy_weighted_probabilities
    if: weight is not None and target.is_floating_point()
    example:
      setup: |-
        logits, probs = torch.tensor([[2.0, 0.5, -1.0], [0.0, 1.0, 3.0]]), torch.tensor([[0.7, 0.2, 0.1], [0.0, 0.5, 0.5]])
        weight = torch.tensor([1.0, 2.0, 0.5])
      torch: result = torch.nn.functional.cross_entropy(logits, probs, weight=weight)
      paddle: result = paddle.nn.functional.cross_entropy(logits, probs, weight=weight, soft_label=True)
    fix: {call: cross_entropy_like_torch}
  - note:
      zh: 某个样本的损失超过 64 时（如分数极大或被屏蔽），Paddle 把它截成 64，且不报错。
      en: Where a sample's loss exceeds 64, as with very large or masked scores, Paddle silently cuts it down to 64.
    inputs: [large, infinite]
    markdown: true
    when:
      device: cpu
    example:
      setup: logits, labels = torch.tensor([[0.0, -100.0]]), torch.tensor([1])
      torch: result = torch.nn.functional.cross_entropy(logits, labels)
      paddle: result = paddle.nn.functional.cross_entropy(logits, labels)
    fix: {call: cross_entropy_like_torch}
  - note:
      zh: "`reduction='none'` 与 `label_smoothing` 或 `soft_label` 同用时，Paddle 的结果保留长度为 1 的类别维，乘以 `[N]` 的掩码会广播成 `[N, N]`。"
      en: With `reduction='none'` and `label_smoothing` or `soft_label`, Paddle's result keeps the class dimension with length 1, so a mask of shape `[N]` broadcasts it to `[N, N]`.
    if: (reduction == 'none' or reduce == False) and (label_smoothing > 0 or target.is_floating_point())
    example:
      setup: logits, labels = torch.tensor([[2.0, 0.5, -1.0], [0.0, 1.0, 3.0], [1.0, 0.0, 0.5]]), torch.tensor([0, 1, 2])
      torch: result = torch.nn.functional.cross_entropy(logits, labels, reduction='none', label_smoothing=0.1)
      paddle: result = paddle.nn.functional.cross_entropy(logits, labels, reduction='none', label_smoothing=0.1)
    fix: {call: cross_entropy_like_torch}
  - note:
      zh: 目标是概率而不是类别编号时，Paddle 不会自动识别，没有 `soft_label=True` 就报错。
      en: With probabilities as the target, Paddle does not detect them, and raises unless it has `soft_label=True`.
    if: target.is_floating_point()
    markdown: false
    example:
      setup: logits, probs = torch.tensor([[2.0, 0.5, -1.0], [0.0, 1.0, 3.0]]), torch.tensor([[0.7, 0.2, 0.1], [0.0, 0.5, 0.5]])
      torch: result = torch.nn.functional.cross_entropy(logits, probs)
      paddle: result = paddle.nn.functional.cross_entropy(logits, probs)
    fix: {call: cross_entropy_like_torch}
  - shared: every_label_ignored
    example:
      setup: logits, labels = torch.zeros(2, 3), torch.tensor([1, 1])
      torch: result = torch.nn.functional.cross_entropy(logits, labels, ignore_index=1)
      paddle: result = paddle.nn.functional.cross_entropy(logits, labels, ignore_index=1)
    fix: {call: cross_entropy_like_torch}
  - shared: loss_unbatched_input
    example:
      setup: logits, labels = torch.tensor([2.0, 0.5, -1.0]), torch.tensor(2)
      torch: result = torch.nn.functional.cross_entropy(logits, labels)
      paddle: result = paddle.nn.functional.cross_entropy(logits, labels, axis=1)
    fix: {call: cross_entropy_like_torch}
