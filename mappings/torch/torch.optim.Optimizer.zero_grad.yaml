api: torch.optim.Optimizer.zero_grad
description:
  zh: 清除优化器所管理的各参数的梯度。
  en: Clears the gradients of the parameters that the optimiser manages.
signature: (set_to_none=True)
paddle:
  api: paddle.optimizer.Optimizer.zero_grad
  signature: (set_to_none=True)
params:
  - torch: set_to_none
    paddle: set_to_none
    note:
      zh: 是否释放梯度而不是填零；没有梯度的参数在更新时被跳过。
      en: Whether to release the gradients instead of filling them with zeros; a parameter with no gradient is skipped in an update.
examples:
  - setup: w = torch.nn.Parameter(torch.ones(2))
    torch: |-
      optimizer = torch.optim.SGD([w], lr=0.1)
      w.sum().backward()
      optimizer.zero_grad()
      result = w.grad is None
    paddle: |-
      optimizer = paddle.optimizer.SGD(0.1, parameters=[w])
      w.sum().backward()
      optimizer.zero_grad()
      result = w.grad is None
  - title:
      zh: 释放梯度
      en: Releasing the gradients
    note:
      zh: 两边默认都把梯度置为 `None`，所以第二步没有用到的 `b` 不再更新。
      en: Both sides set the gradients to `None` by default, so `b`, which the second step does not use, is not updated again.
    setup: |-
      w = torch.nn.Parameter(torch.tensor([1.0, -2.0, 3.0]))
      b = torch.nn.Parameter(torch.tensor([0.5]))
    torch: |-
      optimizer = torch.optim.Adam([w, b], lr=0.1)
      (w * b).sum().backward()
      optimizer.step()
      optimizer.zero_grad()
      w.sum().backward()
      optimizer.step()
      result = w, b
    paddle: |-
      optimizer = paddle.optimizer.Adam(learning_rate=0.1, parameters=[w, b])
      (w * b).sum().backward()
      optimizer.step()
      optimizer.zero_grad()
      w.sum().backward()
      optimizer.step()
      result = w, b
  - title:
      zh: 把梯度填零
      en: Filling the gradients with zeros
    setup: |-
      w = torch.nn.Parameter(torch.tensor([1.0, -2.0, 3.0]))
      b = torch.nn.Parameter(torch.tensor([0.5]))
    torch: |-
      optimizer = torch.optim.Adam([w, b], lr=0.1)
      (w * b).sum().backward()
      optimizer.step()
      optimizer.zero_grad(set_to_none=False)
      w.sum().backward()
      optimizer.step()
      result = w, b
    paddle: |-
      optimizer = paddle.optimizer.Adam(learning_rate=0.1, parameters=[w, b])
      (w * b).sum().backward()
      optimizer.step()
      optimizer.zero_grad(set_to_none=False)
      w.sum().backward()
      optimizer.step()
      result = w, b
older:
  - paddle:
      api: paddle.optimizer.Optimizer.clear_grad
      signature: (set_to_zero=True)
    params:
      - torch: set_to_none
        paddle: set_to_zero
        convert: not set_to_none
        set: False
caveats:
  - note:
      zh: 若改用 Paddle 原有的 `clear_grad`，请传入 `set_to_zero=False`：它默认把梯度填零而不是置为 `None`，本步没用到的参数仍会被动量和权重衰减改变。
      en: With Paddle's own `clear_grad`, pass `set_to_zero=False`. By default it fills the gradients with zeros instead of setting them to `None`, so momentum and weight decay still move parameters that the step did not use.
    namesake: paddle.optimizer.Optimizer.clear_grad
    example:
      setup: |-
        w = torch.nn.Parameter(torch.tensor([1.0, -2.0, 3.0]))
        b = torch.nn.Parameter(torch.tensor([0.5]))
      torch: |-
        optimizer = torch.optim.Adam([w, b], lr=0.1)
        (w * b).sum().backward()
        optimizer.step()
        optimizer.zero_grad()
        w.sum().backward()
        optimizer.step()
        result = w, b
      paddle: |-
        optimizer = paddle.optimizer.Adam(learning_rate=0.1, parameters=[w, b])
        (w * b).sum().backward()
        optimizer.step()
        optimizer.clear_grad()
        w.sum().backward()
        optimizer.step()
        result = w, b
    remedy: |-
      optimizer = paddle.optimizer.Adam(learning_rate=0.1, parameters=[w, b])
      (w * b).sum().backward()
      optimizer.step()
      optimizer.zero_grad()
      w.sum().backward()
      optimizer.step()
      result = w, b
