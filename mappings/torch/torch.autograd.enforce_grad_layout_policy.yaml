api: torch.autograd.enforce_grad_layout_policy
description:
  zh: 是否强制梯度与参数的内存布局一致。
  en: Whether a gradient must have its parameter's memory layout.
state: removable
reason:
  zh: 它只调节 PyTorch 自己的实现，Paddle 用不到。
  en: It only tunes PyTorch's own implementation, and has no use in Paddle.
signature: (enable=True)
