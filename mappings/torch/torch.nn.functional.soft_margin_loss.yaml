api: torch.nn.functional.soft_margin_loss
description:
  zh: 二分类的 logistic 损失，即 `log(1 + exp(-target * input))`。
  en: The two-class logistic loss, `log(1 + exp(-target * input))`.
signature: (input, target, size_average=None, reduce=None, reduction='mean')
paddle:
  api: paddle.nn.functional.soft_margin_loss
  signature: (input, label, reduction='mean', name=None)
by_keyword: true
params:
  - torch: input
    paddle: input
    note:
      zh: 预测的分数。
      en: The predicted scores.
  - torch: target
    paddle: label
    note:
      zh: 真实类别，取 1 或 -1。
      en: The true class, 1 or -1.
  - torch: size_average
  - torch: reduce
  - torch: reduction
    paddle: reduction
examples:
  - for: [size_average]
    setup: x, y = torch.tensor([0.5, -1.0, 3.0]), torch.tensor([1.0, 1.0, -1.0])
    torch: result = torch.nn.functional.soft_margin_loss(x, y, size_average=False)
    paddle: result = paddle.nn.functional.soft_margin_loss(x, y, reduction='sum')
  - for: [reduce]
    setup: x, y = torch.tensor([0.5, -1.0, 3.0]), torch.tensor([1.0, 1.0, -1.0])
    torch: result = torch.nn.functional.soft_margin_loss(x, y, reduce=False)
    paddle: result = paddle.nn.functional.soft_margin_loss(x, y, reduction='none')
