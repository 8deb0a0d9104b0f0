api: torch.nn.MultiLabelMarginLoss
description:
  zh: 多标签的合页损失：每个真实类别的分数都应比其余类别高出 1。
  en: 'Multi-label hinge loss: every true class should outscore the rest by 1.'
signature: (size_average=None, reduce=None, reduction='mean')
paddle:
  api: paddle.nn.MultiLabelMarginLoss
  signature: (reduction='mean', name=None)
by_keyword: true
params:
  - torch: size_average
  - torch: reduce
  - torch: reduction
    paddle: reduction
examples:
  - for: [size_average]
    setup: |-
      logits = torch.tensor([[2.0, 0.5, -1.0], [0.0, 1.0, 3.0]])
      labels = torch.tensor([[1, 2, -1], [0, -1, -1]])
    torch: result = torch.nn.MultiLabelMarginLoss(size_average=False)(logits, labels)
    paddle: result = paddle.nn.MultiLabelMarginLoss(reduction='sum')(logits, labels)
  - for: [reduce]
    setup: |-
      logits = torch.tensor([[2.0, 0.5, -1.0], [0.0, 1.0, 3.0]])
      labels = torch.tensor([[1, 2, -1], [0, -1, -1]])
    torch: result = torch.nn.MultiLabelMarginLoss(reduce=False)(logits, labels)
    paddle: result = paddle.nn.MultiLabelMarginLoss(reduction='none')(logits, labels)
caveats:
  - shared: margin_loss_not_finite
    note:
      zh: 分数含 NaN 或无穷大时损失可能不同：PyTorch 跳过为 NaN 的项，Paddle 则给出 NaN。
      en: 'With NaN or infinite scores the loss may differ: PyTorch skips a term that is NaN, and Paddle gives NaN.'
    inputs: [nan, infinite]
    example:
      setup: x, labels = torch.tensor([[float('nan'), 0.8]]), torch.tensor([[0, -1]])
      torch: result = torch.nn.MultiLabelMarginLoss()(x, labels)
      paddle: result = paddle.nn.MultiLabelMarginLoss()(x, labels)
  - shared: loss_unbatched_input
    example:
      setup: x, labels = torch.tensor([0.5, 0.8]), torch.tensor([0, -1])
      torch: result = torch.nn.MultiLabelMarginLoss()(x, labels)
      paddle: result = paddle.nn.MultiLabelMarginLoss()(x, labels)
