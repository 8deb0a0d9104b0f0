api: torch.nn.NLLLoss
description:
  zh: 负对数似然：取出真实类别的对数概率并取负。
  en: 'Negative log-likelihood: minus the log-probability of the true class.'
signature: (weight=None, size_average=None, ignore_index=-100, reduce=None, reduction='mean')
paddle:
  api: paddle.nn.NLLLoss
  signature: (weight=None, ignore_index=-100, reduction='mean', name=None)
by_keyword: true
params:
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
    torch: result = torch.nn.NLLLoss(size_average=False)(log_probs, labels)
    paddle: result = paddle.nn.NLLLoss(reduction='sum')(log_probs, labels)
  - for: [reduce]
    setup: |-
      log_probs = torch.tensor([[0.7, 0.2, 0.1], [0.1, 0.3, 0.6]]).log()
      labels = torch.tensor([0, 1])
    torch: result = torch.nn.NLLLoss(reduce=False)(log_probs, labels)
    paddle: result = paddle.nn.NLLLoss(reduction='none')(log_probs, labels)
caveats:
  - note:
      zh: 有标签等于 `ignore_index` 时，Paddle 的求和或平均会破坏内存，使进程崩溃或卡死；很小的输入可能看似正常。
      en: With labels equal to `ignore_index`, a sum or mean corrupts memory in Paddle, and the process dies or hangs; a tiny input may seem to work.
    if: reduction != 'none'
    inputs: [ignored]
    when:
      device: cpu
    example:
      setup: |-
        log_probs = torch.full([2, 3, 64, 64], -1.0)
        labels = torch.full([2, 64, 64], 255, dtype=torch.int64)
        labels[:, 0] = 1
      torch: result = torch.nn.NLLLoss(ignore_index=255)(log_probs, labels)
      paddle: result = paddle.nn.NLLLoss(ignore_index=255)(log_probs, labels)
    fix: {call: as_layer(nll_loss_by_formula)}
  - shared: loss_unbatched_input
    example:
      setup: log_probs, labels = torch.tensor([-0.5, -1.0]), torch.tensor(1)
      torch: result = torch.nn.NLLLoss()(log_probs, labels)
      paddle: result = paddle.nn.NLLLoss()(log_probs, labels)
    fix: {call: as_layer(nll_loss_by_formula)}
  - shared: every_label_ignored
    example:
      setup: log_probs, labels = torch.tensor([[-0.5, -1.0]]), torch.tensor([-100])
      torch: result = torch.nn.NLLLoss()(log_probs, labels)
      paddle: result = paddle.nn.NLLLoss()(log_probs, labels)
    fix: {call: as_layer(nll_loss_by_formula)}
