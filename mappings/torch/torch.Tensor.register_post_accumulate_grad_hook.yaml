api: torch.Tensor.register_post_accumulate_grad_hook
description:
  zh: 注册钩子，在叶子 Tensor 的 `grad` 累加完毕后以该 Tensor 为参数调用。
  en: Registers a hook that is called with a leaf tensor once its `grad` has been accumulated.
signature: (hook)
prose:
  zh: Paddle 只有私有方法 `_register_backward_hook`：钩子不带参数，也没有用来移除的句柄。公开的 `register_hook` 在累加之前运行。
  en: Paddle has only the private `_register_backward_hook`, whose hook takes no argument and has no handle to remove it. The public `register_hook` runs before accumulation.
examples:
  - setup: x = torch.tensor([1.0, 2.0], requires_grad=True)
    torch: |-
      seen = []
      x.register_post_accumulate_grad_hook(lambda t: seen.append(t.grad.clone()))
      for _ in range(2):
          (x * x).sum().backward()
      result = seen
    paddle: |-
      seen = []
      x._register_backward_hook(lambda: seen.append(x.grad.clone()))
      for _ in range(2):
          (x * x).sum().backward()
      result = seen
