api: torch.nn.BCELoss
description:
  zh: 以概率为输入的二分类交叉熵。
  en: Binary cross-entropy of probabilities.
signature: (weight=None, size_average=None, reduce=None, reduction='mean')
paddle:
  api: paddle.nn.BCELoss
  signature: (weight=None, reduction='mean', name=None)
by_keyword: true
params:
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
    torch: result = torch.nn.BCELoss(size_average=False)(x, y)
    paddle: result = paddle.nn.BCELoss(reduction='sum')(x, y)
  - for: [reduce]
    setup: x, y = torch.tensor([0.8, 0.3, 0.6]), torch.tensor([1.0, 0.0, 0.5])
    torch: result = torch.nn.BCELoss(reduce=False)(x, y)
    paddle: result = paddle.nn.BCELoss(reduction='none')(x, y)
caveats:
  - shared: bce_target_gradient
    if: forward[1].requires_grad
    example:
      setup: |-
        x, y = torch.tensor([0.8, 0.3, 0.6]), torch.tensor([1.0, 0.0, 0.5])
        y.requires_grad_()
        x.requires_grad_()
      torch: |-
        torch.nn.BCELoss()(x, y).backward()
        result = y.grad
      paddle: |-
        paddle.nn.BCELoss()(x, y).backward()
        result = y.grad
    fix: {call: as_layer(bce_by_formula)}
