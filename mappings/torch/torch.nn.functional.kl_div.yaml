api: torch.nn.functional.kl_div
description:
  zh: KL 散度，逐元素计算 `target * (log(target) - input)`。
  en: Kullback–Leibler divergence, `target * (log(target) - input)` for each element.
signature: (input, target, size_average=None, reduce=None, reduction='mean', log_target=False)
paddle:
  api: paddle.nn.functional.kl_div
  signature: (input, label, reduction='mean', log_target=False, name=None)
by_keyword: true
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
  - torch: size_average
  - torch: reduce
  - torch: reduction
    paddle: reduction
    note:
      zh: "`'batchmean'` 求和后除以批量大小，这才是数学上的 KL 散度；`'mean'` 对所有元素取平均，`'sum'` 求和，`'none'` 不汇总。"
      en: "`'batchmean'` sums and divides by the batch size, which is the true divergence; `'mean'` averages all elements, `'sum'` adds them and `'none'` keeps them."
  - torch: log_target
    paddle: log_target
    note:
      zh: 目标是否也以对数概率给出。
      en: Whether the target too is given as log-probabilities.
examples:
  - setup: x, y = torch.tensor([[0.2, 0.8], [0.6, 0.4]]).log(), torch.tensor([[0.5, 0.5], [0.9, 0.1]])
    torch: result = torch.nn.functional.kl_div(x, y, reduction='batchmean')
    paddle: result = paddle.nn.functional.kl_div(x, y, reduction='batchmean')
  - title:
      zh: 让梯度流向目标
      en: Letting the gradient reach the target
    note:
      zh: 这种写法要求目标中没有零。
      en: This form needs a target without zeros.
    setup: |-
      x, y = torch.tensor([[0.2, 0.8], [0.6, 0.4]]).log(), torch.tensor([[0.5, 0.5], [0.9, 0.1]])
      y.requires_grad_()
    torch: |-
      torch.nn.functional.kl_div(x, y, reduction='batchmean').backward()
      result = y.grad
    paddle: |-
      loss = (y * (y.clip(min=1e-30).log() - x)).sum() / x.shape[0]
      loss.backward()
      result = y.grad
  - for: [size_average]
    setup: x, y = torch.tensor([[0.2, 0.8], [0.6, 0.4]]).log(), torch.tensor([[0.5, 0.5], [0.9, 0.1]])
    torch: result = torch.nn.functional.kl_div(x, y, size_average=False)
    paddle: result = paddle.nn.functional.kl_div(x, y, reduction='sum')
  - for: [reduce]
    setup: x, y = torch.tensor([[0.2, 0.8], [0.6, 0.4]]).log(), torch.tensor([[0.5, 0.5], [0.9, 0.1]])
    torch: result = torch.nn.functional.kl_div(x, y, reduce=False)
    paddle: result = paddle.nn.functional.kl_div(x, y, reduction='none')
  - for: [size_average]
    note:
      zh: "`reduction='batchmean'` 与旧参数同用时，PyTorch 先按旧参数汇总，再除以批量大小。"
      en: With `reduction='batchmean'` beside an old argument, PyTorch reduces as the old argument says and then divides by the batch size.
    setup: x, y = torch.tensor([[0.2, 0.8], [0.6, 0.4]]).log(), torch.tensor([[0.5, 0.5], [0.9, 0.1]])
    torch: result = torch.nn.functional.kl_div(x, y, size_average=True, reduction='batchmean')
    paddle: result = paddle.nn.functional.kl_div(x, y, reduction='mean') / x.shape[0]
caveats:
  - shared: kl_div_target_gradient
    if: target.requires_grad
    example:
      setup: |-
        x, y = torch.tensor([[0.2, 0.8], [0.6, 0.4]]).log(), torch.tensor([[0.5, 0.5], [0.9, 0.1]])
        y.requires_grad_()
        x.requires_grad_()
      torch: |-
        torch.nn.functional.kl_div(x, y).backward()
        result = y.grad
      paddle: |-
        paddle.nn.functional.kl_div(x, y).backward()
        result = y.grad
    fix: {call: kl_div_by_formula}
  - shared: loss_ranks_differ
    if: input.shape != target.shape
    example:
      setup: x, y = torch.ones(2, 3), torch.zeros(3)
      torch: result = torch.nn.functional.kl_div(x, y)
      paddle: result = paddle.nn.functional.kl_div(x, y)
    fix: {call: kl_div_by_formula}
  - note:
      zh: 目标是负数或无穷大时 PyTorch 给出 NaN，Paddle 给出 0 或无穷大；目标不是正数的位置，输入中的 NaN 也被掩盖。
      en: For a negative or infinite target PyTorch gives NaN, and Paddle 0 or infinity. Where the target is not positive, Paddle also hides a NaN in the input.
    if: (target < 0).any() and not log_target or not (input.isfinite().all() and target.isfinite().all())
    example:
      setup: x, y = torch.tensor([[-4.5]]), torch.tensor([[-1.8]])
      torch: result = torch.nn.functional.kl_div(x, y)
      paddle: result = paddle.nn.functional.kl_div(x, y)
    fix: {call: kl_div_by_formula}
