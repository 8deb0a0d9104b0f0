api: torch.nn.NLLLoss2d
description:
  zh: '`NLLLoss` 已弃用的旧名字，用于逐像素的分类。'
  en: A deprecated name of `NLLLoss`, for classifying each pixel.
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
    setup: log_probs, labels = torch.randn(2, 3, 2, 2).log_softmax(1), torch.randint(3, (2, 2, 2))
    torch: result = torch.nn.NLLLoss2d(size_average=False)(log_probs, labels)
    paddle: result = paddle.nn.NLLLoss(reduction='sum')(log_probs, labels)
  - for: [reduce]
    setup: log_probs, labels = torch.randn(2, 3, 2, 2).log_softmax(1), torch.randint(3, (2, 2, 2))
    torch: result = torch.nn.NLLLoss2d(reduce=False)(log_probs, labels)
    paddle: result = paddle.nn.NLLLoss(reduction='none')(log_probs, labels)
probe:
  inputs:
    forward: (torch.tensor([[[[-0.5, -1.0]], [[-2.0, -0.25]]]]), torch.tensor([[[1, 0]]]))
