api: torch.Tensor.register_hook
description:
  zh: 注册一个在算出该 Tensor 的梯度时调用的函数。
  en: Registers a function to call when this tensor's gradient has been computed.
signature: (hook)
paddle:
  api: paddle.Tensor.register_hook
  signature: (hook)
params:
  - torch: hook
    paddle: hook
    note:
      zh: 接收梯度的函数；若有返回值，则用它代替原梯度。
      en: Receives the gradient; what it returns, if anything, replaces it.
examples:
  - setup: x = torch.tensor([1.0, 2.0, 3.0], requires_grad=True)
    torch: |-
      handle = x.register_hook(lambda grad: grad * 2)
      (x * x).sum().backward()
      handle.remove()
      (x * x).sum().backward()
      result = x.grad
    paddle: |-
      handle = x.register_hook(lambda grad: grad * 2)
      (x * x).sum().backward()
      handle.remove()
      (x * x).sum().backward()
      result = x.grad
caveats:
  - note:
      zh: 叶子 Tensor 上的钩子在 `paddle.grad` 中不起作用，返回的是未经钩子修改的梯度；`backward()` 不受影响。可以先 `clone()`，把钩子注册在副本上。
      en: A hook on a leaf has no effect in `paddle.grad`, which returns the gradient as it was before the hook. `backward()` is not affected. Register the hook on a `clone()` instead.
    inputs: [gradient]
    example:
      setup: x = torch.tensor([1.0, 2.0, 3.0], requires_grad=True)
      torch: |-
        x.register_hook(lambda grad: grad * 2)
        result = torch.autograd.grad((x * x).sum(), x)[0]
      paddle: |-
        x.register_hook(lambda grad: grad * 2)
        result = paddle.grad((x * x).sum(), x)[0]
    remedy: |-
      y = x.clone()
      y.register_hook(lambda grad: grad * 2)
      result = paddle.grad((y * y).sum(), x)[0]
