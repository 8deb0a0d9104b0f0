api: torch.nn.functional.nll_loss
description:
  zh: 负对数似然：取出真实类别的对数概率并取负。
  en: 'Negative log-likelihood: minus the log-probability of the true class.'
signature: (input, target, weight=None, size_average=None, ignore_index=-100, reduce=None, reduction='mean')
paddle:
  api: paddle.nn.functional.nll_loss
  signature: (input, label, weight=None, ignore_index=-100, reduction='mean', name=None)
by_keyword: true
params:
  - torch: input
    paddle: input
    note:
      zh: 各类别的对数概率，类别在第 1 维。
      en: The log-probabilities, with the classes in dimension 1.
  - torch: target
    paddle: label
    note:
      zh: 真实的类别编号。
      en: The true class indices.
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
      zh: 各项损失如何汇总：`'mean'` 取平均，`'sum'` 求和，`'none'` 不汇总。给出 `weight` 时，`'mean'` 除以各样本的权重之和。
      en: 'How the losses are combined: `''mean''`, `''sum''`, or `''none''` to keep each. With `weight`, `''mean''` divides by the sum of the samples'' weights.'
examples:
  - for: [size_average]
    setup: |-
      log_probs = torch.tensor([[0.7, 0.2, 0.1], [0.1, 0.3, 0.6]]).log()
      labels = torch.tensor([0, 1])
    torch: result = torch.nn.functional.nll_loss(log_probs, labels, size_average=False)
    paddle: result = paddle.nn.functional.nll_loss(log_probs, labels, reduction='sum')
  - for: [reduce]
    setup: |-
      log_probs = torch.tensor([[0.7, 0.2, 0.1], [0.1, 0.3, 0.6]]).log()
      labels = torch.tensor([0, 1])
    torch: result = torch.nn.functional.nll_loss(log_probs, labels, reduce=False)
    paddle: result = paddle.nn.functional.nll_loss(log_probs, labels, reduction='none')
caveats:
  - note:
      zh: 标签含 `ignore_index` 且 `reduction` 为 `'mean'` 或 `'sum'` 时，Paddle 会破坏内存，使进程崩溃或卡死，小输入可能暂无异常。请用 `reduction='none'` 算出各项再 `sum()`；求平均时再除以未被忽略的标签数，有 `weight` 时除以它们的权重之和。
      en: With labels equal to `ignore_index` and a `reduction` of `'mean'` or `'sum'`, Paddle corrupts memory, and the process dies or hangs; a tiny input may seem to work. Use `reduction='none'` and call `sum()`. For the mean, divide by the number of labels that are kept, or with `weight` by their summed weights.
    if: reduction != 'none'
    inputs: [ignored]
    when:
      device: cpu
    example:
      setup: |-
        log_probs = torch.full([2, 3, 64, 64], -1.0)
        labels = torch.full([2, 64, 64], 255, dtype=torch.int64)
        labels[:, 0] = 1
      torch: result = torch.nn.functional.nll_loss(log_probs, labels, ignore_index=255)
      paddle: result = paddle.nn.functional.nll_loss(log_probs, labels, ignore_index=255)
    remedy: |-
      losses = paddle.nn.functional.nll_loss(log_probs, labels, ignore_index=255, reduction='none')
      result = losses.sum() / (labels != 255).sum().astype('float32')
  - note:
      zh: 输入是没有批量维的一维 Tensor 时，Paddle 会报错；先对输入和标签都调用 `unsqueeze(0)`。
      en: With unbatched 1-D input Paddle raises; call `unsqueeze(0)` on the input and the label first.
    inputs: [unbatched]
    example:
      setup: log_probs, labels = torch.tensor([-0.5, -1.0]), torch.tensor(1)
      torch: result = torch.nn.functional.nll_loss(log_probs, labels)
      paddle: result = paddle.nn.functional.nll_loss(log_probs, labels)
    remedy: result = paddle.nn.functional.nll_loss(log_probs.unsqueeze(0), labels.unsqueeze(0))
  - note:
      zh: 所有标签都被忽略时，平均损失在 PyTorch 中是 NaN，在 Paddle 中是 0。靠 NaN 发现这种批次的代码，要改为直接检查标签。
      en: When every label is ignored, the mean is NaN in PyTorch and 0 in Paddle. Code that spots such a batch by the NaN must check the labels instead.
    if: reduction == 'mean'
    inputs: [ignored]
    example:
      setup: log_probs, labels = torch.tensor([[-0.5, -1.0]]), torch.tensor([-100])
      torch: result = torch.nn.functional.nll_loss(log_probs, labels)
      paddle: result = paddle.nn.functional.nll_loss(log_probs, labels)
    remedy: result = paddle.nn.functional.nll_loss(log_probs, labels, reduction='none').sum() / (labels != -100).sum().astype('float32')
