api: torchvision.ops.sigmoid_focal_loss
description:
  zh: 二分类的焦点损失，压低容易样本的权重。
  en: The focal loss for yes-or-no targets, which plays down easy samples.
signature: (inputs, targets, alpha=0.25, gamma=2, reduction='none')
paddle:
  api: paddle.nn.functional.sigmoid_focal_loss
  signature: (logit, label, normalizer=None, alpha=0.25, gamma=2.0, reduction='sum', name=None)
recipe: paddle.nn.functional.sigmoid_focal_loss(inputs, targets, alpha=alpha, gamma=gamma, reduction=reduction) if alpha >= 0 else 2 * paddle.nn.functional.sigmoid_focal_loss(inputs, targets, alpha=0.5, gamma=gamma, reduction=reduction)
by_keyword: true
params:
  - torch: inputs
    paddle: logit
    note:
      zh: 未经 sigmoid 的预测值。
      en: The predictions, before the sigmoid.
  - torch: targets
    paddle: label
    note:
      zh: 形状与预测值相同的标签，正类为 1，负类为 0。
      en: 'Labels of the same shape: 1 for yes and 0 for no.'
  - torch: alpha
    paddle: alpha
    note:
      zh: 正类的权重；PyTorch 用负数表示不加权，Paddle 则照样把负数当作权重。
      en: The weight of the positive class. In PyTorch a negative value means no weighting; Paddle uses it as a weight.
    differs: usage
  - torch: gamma
    paddle: gamma
    note:
      zh: 压低容易样本权重的指数。
      en: The exponent that plays down easy samples.
  - torch: reduction
    paddle: reduction
    note:
      zh: 对各元素的损失求和、求平均，还是保持原样。
      en: Whether the losses are summed, averaged or left as they are.
    set: "'none'"
  - paddle: normalizer
    note:
      zh: 损失的除数。
      en: What the loss is divided by.
examples:
  - setup: |-
      x = torch.randn(2, 3)
      y = torch.tensor([[1.0, 0.0, 0.0], [0.0, 1.0, 1.0]])
    torch: |-
      import torchvision

      result = torchvision.ops.sigmoid_focal_loss(x, y)
    paddle: result = paddle.nn.functional.sigmoid_focal_loss(x, y, reduction='none')
  - for: [alpha]
    title:
      zh: 为负数，即不加权
      en: Negative, for no weighting
    setup: |-
      x = torch.randn(2, 3)
      y = torch.tensor([[1.0, 0.0, 0.0], [0.0, 1.0, 1.0]])
    torch: |-
      import torchvision

      result = torchvision.ops.sigmoid_focal_loss(x, y, alpha=-1)
    paddle: result = 2 * paddle.nn.functional.sigmoid_focal_loss(x, y, alpha=0.5, reduction='none')
caveats:
  - if: targets.requires_grad
    inputs: [gradient]
    note:
      zh: 对 `targets` 求梯度且预测很有把握时，Paddle 的梯度与 torchvision 不同，需直接写出损失的公式（代码取默认的 `alpha` 和 `gamma`）。
      en: With a gradient for `targets` and a confident prediction, Paddle’s gradient differs from torchvision’s.
    fix: {call: sigmoid_focal_loss_by_formula}
    example:
      setup: |-
        import torchvision

        x = torch.tensor([[4.4995]])
        y = torch.tensor([[0.99895]], requires_grad=True)
      torch: |-
        torchvision.ops.sigmoid_focal_loss(x, y).sum().backward()
        result = y.grad
      paddle: |-
        paddle.nn.functional.sigmoid_focal_loss(x, y, alpha=0.25, gamma=2, reduction='none').sum().backward()
        result = y.grad
  - inputs: [mixed]
    note:
      zh: '`inputs` 和 `targets` 的类型不同时，Paddle 报错。'
      en: Where `inputs` and `targets` have different dtypes, Paddle raises an error.
    fix: {arguments: {inputs: 'promoted(inputs, targets)', targets: 'promoted(targets, inputs)'}}
    example:
      setup: |-
        import torchvision

        x = torch.tensor([[-4.5]])
        y = torch.tensor([[1.0]], dtype=torch.float64)
      torch: result = torchvision.ops.sigmoid_focal_loss(x, y).float()
      paddle: result = F.sigmoid_focal_loss(x, y, reduction='none')
  - inputs: [infinite]
    note:
      zh: '`inputs` 含无穷大时，Paddle 给出 NaN，torchvision 给出无穷大。'
      en: Where `inputs` holds an infinity, Paddle gives NaN where torchvision gives infinity.
    example:
      setup: |-
        x = torch.tensor([[float('inf')]])
        y = torch.tensor([[0.0]])
      torch: |-
        import torchvision

        result = torchvision.ops.sigmoid_focal_loss(x, y)
      paddle: result = paddle.nn.functional.sigmoid_focal_loss(x, y, alpha=0.25, gamma=2, reduction='none')
