api: torch.nn.functional.multilabel_margin_loss
description:
  zh: 多标签的合页损失：每个真实类别的分数都应比其余类别高出 1。
  en: 'Multi-label hinge loss: every true class should outscore the rest by 1.'
signature: (input, target, size_average=None, reduce=None, reduction='mean')
paddle:
  api: paddle.nn.functional.multi_label_margin_loss
  signature: (input, label, reduction='mean', name=None)
by_keyword: true
params:
  - torch: input
    paddle: input
    note:
      zh: 各类别的分数，形状为 `[N, C]`。
      en: The scores of the classes, of shape `[N, C]`.
  - torch: target
    paddle: label
    note:
      zh: 每行列出真实类别的编号，遇到 -1 为止。
      en: Each row lists the true classes' indices, up to the first -1.
  - torch: size_average
  - torch: reduce
  - torch: reduction
    paddle: reduction
examples:
  - for: [size_average]
    setup: |-
      logits = torch.tensor([[2.0, 0.5, -1.0], [0.0, 1.0, 3.0]])
      labels = torch.tensor([[1, 2, -1], [0, -1, -1]])
    torch: result = torch.nn.functional.multilabel_margin_loss(logits, labels, size_average=False)
    paddle: result = paddle.nn.functional.multi_label_margin_loss(logits, labels, reduction='sum')
  - for: [reduce]
    setup: |-
      logits = torch.tensor([[2.0, 0.5, -1.0], [0.0, 1.0, 3.0]])
      labels = torch.tensor([[1, 2, -1], [0, -1, -1]])
    torch: result = torch.nn.functional.multilabel_margin_loss(logits, labels, reduce=False)
    paddle: result = paddle.nn.functional.multi_label_margin_loss(logits, labels, reduction='none')
caveats:
  - shared: margin_loss_not_finite
    note:
      zh: 分数含 NaN 或无穷大时损失可能不同：PyTorch 跳过为 NaN 的项，Paddle 则给出 NaN。
      en: 'With NaN or infinite scores the loss may differ: PyTorch skips a term that is NaN, and Paddle gives NaN.'
    inputs: [nan, infinite]
    example:
      setup: x, labels = torch.tensor([[float('nan'), 0.8]]), torch.tensor([[0, -1]])
      torch: result = torch.nn.functional.multilabel_margin_loss(x, labels)
      paddle: result = paddle.nn.functional.multi_label_margin_loss(x, labels)
  - shared: loss_unbatched_input
    example:
      setup: x, labels = torch.tensor([0.5, 0.8]), torch.tensor([0, -1])
      torch: result = torch.nn.functional.multilabel_margin_loss(x, labels)
      paddle: result = paddle.nn.functional.multi_label_margin_loss(x, labels)
