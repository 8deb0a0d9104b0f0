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
      zh: 各项损失如何汇总：`'mean'` 取平均，`'sum'` 求和，`'none'` 不汇总。给出 `weight` 且目标是类别编号时，`'mean'` 除以各样本的权重之和。
      en: "How the losses are combined: `'mean'`, `'sum'`, or `'none'` to keep each. With `weight` and class indices, `'mean'` divides by the sum of the samples' weights."
examples:
  - for: [size_average]
    setup: log_probs, labels = torch.tensor([[0.7, 0.2, 0.1], [0.1, 0.3, 0.6]]).log(), torch.tensor([0, 1])
    torch: result = torch.nn.NLLLoss(size_average=False)(log_probs, labels)
    paddle: result = paddle.nn.NLLLoss(reduction='sum')(log_probs, labels)
  - for: [reduce]
    setup: log_probs, labels = torch.tensor([[0.7, 0.2, 0.1], [0.1, 0.3, 0.6]]).log(), torch.tensor([0, 1])
    torch: result = torch.nn.NLLLoss(reduce=False)(log_probs, labels)
    paddle: result = paddle.nn.NLLLoss(reduction='none')(log_probs, labels)
caveats:
  - note:
      zh: Paddle 不接受没有批量维的一维输入。
      en: Paddle takes no unbatched 1-D input.
    example:
      setup: log_probs, labels = torch.tensor([-0.5, -1.0]), torch.tensor(1)
      torch: result = torch.nn.NLLLoss()(log_probs, labels)
      paddle: result = paddle.nn.NLLLoss()(log_probs, labels)
  - note:
      zh: 所有标签都被忽略时，平均损失在 PyTorch 中是 NaN，在 Paddle 中是 0。
      en: When every label is ignored, the mean is NaN in PyTorch and 0 in Paddle.
    example:
      setup: log_probs, labels = torch.tensor([[-0.5, -1.0]]), torch.tensor([-100])
      torch: result = torch.nn.NLLLoss()(log_probs, labels)
      paddle: result = paddle.nn.NLLLoss()(log_probs, labels)
