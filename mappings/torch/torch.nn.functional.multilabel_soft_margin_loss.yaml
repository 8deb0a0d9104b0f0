api: torch.nn.functional.multilabel_soft_margin_loss
description:
  zh: 多标签分类中，各类别二分类交叉熵的平均。
  en: The mean over classes of binary cross-entropy, for multi-label classification.
signature: (input, target, weight=None, size_average=None, reduce=None, reduction='mean')
paddle:
  api: paddle.nn.functional.multi_label_soft_margin_loss
  signature: (input, label, weight=None, reduction='mean', name=None)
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
      zh: 各类别是否存在，取 0 或 1。
      en: Whether each class is present, 0 or 1.
  - torch: weight
    paddle: weight
    note:
      zh: 各类别的权重，长度等于类别数。
      en: A weight for each class.
  - torch: size_average
  - torch: reduce
  - torch: reduction
    paddle: reduction
examples:
  - for: [size_average]
    setup: |-
      logits = torch.tensor([[2.0, 0.5, -1.0], [0.0, 1.0, 3.0]])
      labels = torch.tensor([[1.0, 0.0, 1.0], [0.0, 1.0, 0.0]])
    torch: result = torch.nn.functional.multilabel_soft_margin_loss(logits, labels, size_average=False)
    paddle: result = paddle.nn.functional.multi_label_soft_margin_loss(logits, labels, reduction='sum')
  - for: [reduce]
    setup: |-
      logits = torch.tensor([[2.0, 0.5, -1.0], [0.0, 1.0, 3.0]])
      labels = torch.tensor([[1.0, 0.0, 1.0], [0.0, 1.0, 0.0]])
    torch: result = torch.nn.functional.multilabel_soft_margin_loss(logits, labels, reduce=False)
    paddle: result = paddle.nn.functional.multi_label_soft_margin_loss(logits, labels, reduction='none')
caveats:
  - shared: integer_target
    example:
      setup: |-
        logits = torch.tensor([[2.0, 0.5, -1.0], [0.0, 1.0, 3.0]])
        labels = torch.tensor([[1, 0, 1], [0, 1, 0]])
      torch: result = torch.nn.functional.multilabel_soft_margin_loss(logits, labels)
      paddle: result = paddle.nn.functional.multi_label_soft_margin_loss(logits, labels)
    remedy: result = paddle.nn.functional.multi_label_soft_margin_loss(logits, labels.astype('float32'))
  - shared: loss_ranks_differ
    if: input.shape != target.shape
    markdown: false
    example:
      setup: x, y = torch.ones(1, 2, 2), torch.ones(2, 2)
      torch: result = torch.nn.functional.multilabel_soft_margin_loss(x, y)
      paddle: result = paddle.nn.functional.multi_label_soft_margin_loss(x, y)
  - shared: layer_of_infinity
    example:
      setup: x, y = torch.tensor([[float('inf')]]), torch.tensor([[0.9]])
      torch: result = torch.nn.functional.multilabel_soft_margin_loss(x, y)
      paddle: result = paddle.nn.functional.multi_label_soft_margin_loss(x, y)
