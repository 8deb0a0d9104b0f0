api: torch.kl_div
description:
  zh: KL 散度，逐元素计算 `target * (log(target) - input)`。
  en: Kullback–Leibler divergence, `target * (log(target) - input)` for each element.
signature: (input, target, reduction=0, *, log_target=False)
paddle:
  api: paddle.nn.functional.kl_div
  signature: (input, label, reduction='mean', log_target=False, name=None)
params:
  - torch: input
    paddle: input
    note:
      zh: 预测分布的对数概率。
      en: The log-probabilities of the predicted distribution.
  - torch: target
    paddle: label
    note:
      zh: 目标分布的概率。
      en: The probabilities of the target distribution.
  - torch: reduction
    paddle: reduction
    differs: type
    note:
      zh: 汇总方式的编号：0 不汇总，1 取平均，2 求和。PyTorch 的类型存根把默认值写成 1，实际是 0。
      en: 'The reduction as a number: 0 for none, 1 for the mean, 2 for the sum. The type stubs of PyTorch give the default as 1, but it is 0.'
    set: "'none'"
    convert: ('none', 'mean', 'sum')[reduction]
  - torch: log_target
    paddle: log_target
    note:
      zh: 目标是否也以对数概率给出。
      en: Whether the target too is given as log-probabilities.
examples:
  - for: [reduction]
    setup: x, y = torch.tensor([[0.2, 0.8], [0.6, 0.4]]).log(), torch.tensor([[0.5, 0.5], [0.9, 0.1]])
    torch: result = torch.kl_div(x, y, reduction=2)
    paddle: result = paddle.nn.functional.kl_div(x, y, reduction='sum')
caveats:
  - shared: kl_div_target_gradient
    if: target.requires_grad
    example:
      setup: |-
        x = torch.tensor([-0.8, -0.3, -1.6])
        target = torch.tensor([0.2, 0.3, 0.5], requires_grad=True)
      torch: |-
        loss = torch.kl_div(x, target, reduction=0)
        loss.sum().backward()
        result = loss, target.grad
      paddle: |-
        loss = paddle.nn.functional.kl_div(x, target, reduction='none')
        loss.sum().backward()
        result = loss, target.grad
    fix: {call: kl_div_by_formula}
  - shared: loss_ranks_differ
    if: input.shape != target.shape
    example:
      setup: x, y = torch.randn(2, 3).log_softmax(1), torch.tensor([0.2, 0.3, 0.5])
      torch: torch.kl_div(x, y, reduction=2)
      paddle: paddle.nn.functional.kl_div(x, y, reduction='sum')
    fix: {call: kl_div_by_formula}
  - note:
      zh: 目标是负数或无穷大时 PyTorch 给出 NaN，Paddle 给出 0 或无穷大；目标不是正数的位置，输入中的 NaN 也被掩盖。
      en: For a negative or infinite target PyTorch gives NaN, and Paddle 0 or infinity. Where the target is not positive, Paddle also hides a NaN in the input.
    if: (target < 0).any() and not log_target or not (input.isfinite().all() and target.isfinite().all())
    example:
      setup: x, y = torch.tensor([[-4.5]]), torch.tensor([[-1.8]])
      torch: result = torch.kl_div(x, y)
      paddle: result = paddle.nn.functional.kl_div(x, y, reduction='none')
    fix: {call: kl_div_by_formula}
