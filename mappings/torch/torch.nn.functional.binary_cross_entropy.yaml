api: torch.nn.functional.binary_cross_entropy
description:
  zh: 以概率为输入的二分类交叉熵。
  en: Binary cross-entropy of probabilities.
signature: (input, target, weight=None, size_average=None, reduce=None, reduction='mean')
paddle:
  api: paddle.nn.functional.binary_cross_entropy
  signature: (input, label, weight=None, reduction='mean', name=None)
by_keyword: true
params:
  - torch: input
    paddle: input
    note:
      zh: 预测为正类的概率，在 0 到 1 之间。
      en: The predicted probability of the positive class, from 0 to 1.
  - torch: target
    paddle: label
    note:
      zh: 各元素为正类的真实概率，通常是 0 或 1。
      en: The true probability that each element is positive, usually 0 or 1.
  - torch: weight
    paddle: weight
    note:
      zh: 乘在每个元素的损失上的权重。
      en: A weight on each element's loss.
  - torch: size_average
  - torch: reduce
  - torch: reduction
    paddle: reduction
examples:
  - for: [size_average]
    setup: x, y = torch.tensor([0.8, 0.3, 0.6]), torch.tensor([1.0, 0.0, 0.5])
    torch: result = torch.nn.functional.binary_cross_entropy(x, y, size_average=False)
    paddle: result = paddle.nn.functional.binary_cross_entropy(x, y, reduction='sum')
  - for: [reduce]
    setup: x, y = torch.tensor([0.8, 0.3, 0.6]), torch.tensor([1.0, 0.0, 0.5])
    torch: result = torch.nn.functional.binary_cross_entropy(x, y, reduce=False)
    paddle: result = paddle.nn.functional.binary_cross_entropy(x, y, reduction='none')
caveats:
  - shared: bce_target_gradient
    if: target.requires_grad
    example:
      setup: |-
        x, y = torch.tensor([0.8, 0.3, 0.6]), torch.tensor([1.0, 0.0, 0.5])
        y.requires_grad_()
        x.requires_grad_()
      torch: |-
        torch.nn.functional.binary_cross_entropy(x, y).backward()
        result = y.grad
      paddle: |-
        paddle.nn.functional.binary_cross_entropy(x, y).backward()
        result = y.grad
    fix: {call: bce_by_formula}
