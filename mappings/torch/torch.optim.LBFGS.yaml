api: torch.optim.LBFGS
description:
  zh: L-BFGS 拟牛顿优化器，每次 `step` 会多次调用闭包来重新计算损失。
  en: The L-BFGS quasi-Newton optimiser; each `step` calls a closure several times to recompute the loss.
signature: (params, lr=1, max_iter=20, max_eval=None, tolerance_grad=1e-07, tolerance_change=1e-09, history_size=100, line_search_fn=None, *, maximize=False)
paddle:
  api: paddle.optimizer.LBFGS
  signature: (learning_rate=1.0, max_iter=20, max_eval=None, tolerance_grad=1e-07, tolerance_change=1e-09, history_size=100, line_search_fn=None, parameters=None, weight_decay=None, grad_clip=None, name=None)
by_keyword: true
params:
  - torch: params
    paddle: parameters
    note:
      zh: 要更新的参数；PyTorch 不允许把它们分成多个参数组。
      en: The parameters to update; PyTorch does not let them be split into groups.
  - torch: lr
    paddle: learning_rate
  - torch: max_iter
    paddle: max_iter
    note:
      zh: 每次 `step` 最多迭代几次。
      en: The most iterations in one `step`.
  - torch: max_eval
    paddle: max_eval
    note:
      zh: 每次 `step` 最多求几次损失，不指定时为 `max_iter` 的 1.25 倍。
      en: The most evaluations of the loss in one `step`; 1.25 times `max_iter` if not given.
  - torch: tolerance_grad
    paddle: tolerance_grad
    note:
      zh: 梯度的最大绝对值不超过它时停止。
      en: Stops once the largest absolute gradient is no more than this.
  - torch: tolerance_change
    paddle: tolerance_change
    note:
      zh: 损失或参数的变化小于它时停止。
      en: Stops once the loss or the parameters change by less than this.
  - torch: history_size
    paddle: history_size
    note:
      zh: 用最近多少次更新来近似 Hessian 矩阵。
      en: How many recent updates approximate the Hessian.
  - torch: line_search_fn
    paddle: line_search_fn
    note:
      zh: 为 `'strong_wolfe'` 时用线搜索确定步长，为 `None` 时按学习率走。
      en: "`'strong_wolfe'` finds the step by line search; `None` follows the learning rate."
  - torch: maximize
    action: rewrite
  - paddle: weight_decay
    note:
      zh: L2 正则的系数。
      en: The L2 coefficient.
  - paddle: grad_clip
examples:
  - title:
      zh: 固定步长
      en: A fixed step
    setup: w = torch.nn.Parameter(torch.tensor([1.0, -2.0, 3.0]))
    torch: |-
      optimizer = torch.optim.LBFGS([w], lr=0.5, max_iter=3)

      def closure():
          optimizer.zero_grad()
          loss = ((w - 0.5) ** 4 + w ** 2).sum()
          loss.backward()
          return loss

      for _ in range(2):
          optimizer.step(closure)
      result = w
    paddle: |-
      optimizer = paddle.optimizer.LBFGS(learning_rate=0.5, parameters=[w], max_iter=3)

      def closure():
          optimizer.zero_grad()
          loss = ((w - 0.5) ** 4 + w ** 2).sum()
          loss.backward()
          return loss

      for _ in range(2):
          optimizer.step(closure)
      result = w
  - for: [maximize]
    note:
      zh: 对目标取负，再照常最小化；梯度的符号因此与 PyTorch 相反。
      en: Negate the objective and minimise as usual; the gradients then have the opposite sign to PyTorch's.
    setup: w = torch.nn.Parameter(torch.tensor([1.0, -2.0, 3.0]))
    torch: |-
      optimizer = torch.optim.LBFGS([w], lr=0.5, max_iter=3, maximize=True)

      def closure():
          optimizer.zero_grad()
          gain = -((w - 0.5) ** 4 + w ** 2).sum()
          gain.backward()
          return gain

      optimizer.step(closure)
      optimizer.zero_grad()
      result = w
    paddle: |-
      optimizer = paddle.optimizer.LBFGS(learning_rate=0.5, parameters=[w], max_iter=3)

      def closure():
          optimizer.zero_grad()
          gain = -((w - 0.5) ** 4 + w ** 2).sum()
          (-gain).backward()
          return -gain

      optimizer.step(closure)
      optimizer.zero_grad()
      result = w
  - title:
      zh: 线搜索
      en: Line search
    setup: w = torch.nn.Parameter(torch.tensor([1.0, -2.0, 3.0]))
    torch: |-
      optimizer = torch.optim.LBFGS([w], max_iter=4, line_search_fn='strong_wolfe')

      def closure():
          optimizer.zero_grad()
          loss = ((w - 0.5) ** 4 + w ** 2).sum()
          loss.backward()
          return loss

      for _ in range(1):
          optimizer.step(closure)
      result = w
    paddle: |-
      optimizer = paddle.optimizer.LBFGS(
          parameters=[w], max_iter=4, line_search_fn='strong_wolfe'
      )

      def closure():
          optimizer.zero_grad()
          loss = ((w - 0.5) ** 4 + w ** 2).sum()
          loss.backward()
          return loss

      for _ in range(1):
          optimizer.step(closure)
      result = w
  - title:
      zh: 设置停止条件和历史长度
      en: Setting the limits and the history
    setup: w = torch.nn.Parameter(torch.tensor([3.0, -4.0]))
    torch: |-
      optimizer = torch.optim.LBFGS([w], max_eval=30, tolerance_grad=1e-6, tolerance_change=1e-8, history_size=5)


      def closure():
          optimizer.zero_grad()
          loss = ((w - 1) ** 2).sum()
          loss.backward()
          return loss


      optimizer.step(closure)
      optimizer.zero_grad()
      result = w
    paddle: |-
      optimizer = paddle.optimizer.LBFGS(parameters=[w], max_eval=30, tolerance_grad=1e-6, tolerance_change=1e-8, history_size=5)


      def closure():
          optimizer.clear_grad()
          loss = ((w - 1) ** 2).sum()
          loss.backward()
          return loss


      optimizer.step(closure)
      optimizer.zero_grad()
      result = w
