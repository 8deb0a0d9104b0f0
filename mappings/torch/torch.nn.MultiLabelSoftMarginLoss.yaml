api: torch.nn.MultiLabelSoftMarginLoss
description:
  zh: 多标签分类中，各类别二分类交叉熵的平均。
  en: The mean over classes of binary cross-entropy, for multi-label classification.
signature: (weight=None, size_average=None, reduce=None, reduction='mean')
paddle:
  api: paddle.nn.MultiLabelSoftMarginLoss
  signature: (weight=None, reduction='mean', name=None)
by_keyword: true
params:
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
    torch: result = torch.nn.MultiLabelSoftMarginLoss(size_average=False)(logits, labels)
    paddle: result = paddle.nn.MultiLabelSoftMarginLoss(reduction='sum')(logits, labels)
  - for: [reduce]
    setup: |-
      logits = torch.tensor([[2.0, 0.5, -1.0], [0.0, 1.0, 3.0]])
      labels = torch.tensor([[1.0, 0.0, 1.0], [0.0, 1.0, 0.0]])
    torch: result = torch.nn.MultiLabelSoftMarginLoss(reduce=False)(logits, labels)
    paddle: result = paddle.nn.MultiLabelSoftMarginLoss(reduction='none')(logits, labels)
caveats:
  - shared: integer_target
    example:
      setup: |-
        logits = torch.tensor([[2.0, 0.5, -1.0], [0.0, 1.0, 3.0]])
        labels = torch.tensor([[1, 0, 1], [0, 1, 0]])
      torch: result = torch.nn.MultiLabelSoftMarginLoss()(logits, labels)
      paddle: result = paddle.nn.MultiLabelSoftMarginLoss()(logits, labels)
    remedy: result = paddle.nn.MultiLabelSoftMarginLoss()(logits, labels.astype('float32'))
  - shared: loss_ranks_differ
    if: forward[0].shape != forward[1].shape
    markdown: false
    example:
      setup: x, y = torch.ones(1, 2, 2), torch.ones(2, 2)
      torch: result = torch.nn.MultiLabelSoftMarginLoss()(x, y)
      paddle: result = paddle.nn.MultiLabelSoftMarginLoss()(x, y)
  - shared: layer_of_infinity
    example:
      setup: x, y = torch.tensor([[float('inf')]]), torch.tensor([[0.9]])
      torch: result = torch.nn.MultiLabelSoftMarginLoss()(x, y)
      paddle: result = paddle.nn.MultiLabelSoftMarginLoss()(x, y)
