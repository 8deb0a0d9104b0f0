api: torch.optim.Optimizer.step
description:
  zh: 用已经算好的梯度把参数更新一次。
  en: Updates the parameters once from the gradients already computed.
signature: (closure=None)
paddle:
  api: paddle.optimizer.Optimizer.step
  signature: ()
params:
  - torch: closure
    action: rewrite
    note:
      zh: 重新计算损失和梯度的函数，`step` 会返回它的结果。
      en: A function that recomputes the loss and the gradients; `step` returns its result.
    convert: (closure(), result)[0]
examples:
  - title:
      zh: 训练循环
      en: A training loop
    setup: w = torch.nn.Parameter(torch.tensor([1.0, -2.0, 3.0]))
    torch: |-
      optimizer = torch.optim.SGD([w], lr=0.1)
      for step in range(5):
          loss = ((w - step) ** 2).sum()
          loss.backward()
          optimizer.step()
          optimizer.zero_grad()
      result = w
    paddle: |-
      optimizer = paddle.optimizer.SGD(learning_rate=0.1, parameters=[w])
      for step in range(5):
          loss = ((w - step) ** 2).sum()
          loss.backward()
          optimizer.step()
          optimizer.zero_grad()
      result = w
  - for: [closure]
    note:
      zh: '`paddle.optimizer.LBFGS` 例外，它的 `step` 仍然接收闭包。'
      en: '`paddle.optimizer.LBFGS` is the exception: its `step` still takes the closure.'
    setup: w = torch.nn.Parameter(torch.tensor([1.0, -2.0, 3.0]))
    torch: |-
      optimizer = torch.optim.SGD([w], lr=0.1)

      def closure():
          optimizer.zero_grad()
          loss = (w ** 2).sum()
          loss.backward()
          return loss

      loss = optimizer.step(closure)
      result = loss, w
    paddle: |-
      optimizer = paddle.optimizer.SGD(learning_rate=0.1, parameters=[w])

      def closure():
          optimizer.zero_grad()
          loss = (w ** 2).sum()
          loss.backward()
          return loss

      loss = closure()
      optimizer.step()
      result = loss, w
