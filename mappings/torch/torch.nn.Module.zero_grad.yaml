api: torch.nn.Module.zero_grad
description:
  zh: 清除模块全部参数的梯度。
  en: Clears the gradients of all the module's parameters.
signature: (set_to_none=True)
paddle:
  api: paddle.nn.Module.zero_grad
  signature: (set_to_none=True)
params:
  - torch: set_to_none
    paddle: set_to_none
    note:
      zh: 是否释放梯度而不是填零。
      en: Whether to release the gradients instead of filling them with zeros.
examples:
  - setup: x = torch.tensor([[1.0, 2.0], [-1.0, 0.5]])
    torch: |-
      model = torch.nn.Linear(2, 3)
      model(x).sum().backward()
      model.zero_grad(set_to_none=False)
      zeros = model.bias.grad.clone()
      model.zero_grad()
      result = zeros, model.bias.grad is None
    paddle: |-
      model = paddle.nn.Linear(2, 3)
      model(x).sum().backward()
      model.zero_grad(set_to_none=False)
      zeros = model.bias.grad.clone()
      model.zero_grad()
      result = zeros, model.bias.grad is None
older:
  - paddle:
      api: paddle.nn.Layer.clear_gradients
      signature: (set_to_zero=True)
    params:
      - torch: set_to_none
        paddle: set_to_zero
        convert: not set_to_none
        set: False
alternatives:
  - api: paddle.nn.Layer.clear_gradients
    note:
      zh: Paddle 原有的写法，默认把梯度填零而不是释放。
      en: Paddle's own spelling; by default it fills the gradients with zeros instead of releasing them.
