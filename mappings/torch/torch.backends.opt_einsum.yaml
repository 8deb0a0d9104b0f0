api: torch.backends.opt_einsum
description:
  zh: '`einsum` 如何选择收缩的顺序。'
  en: How `einsum` chooses its order of contraction.
state: removable
reason:
  zh: 它只调节 PyTorch 自己的实现，Paddle 用不到。
  en: It only tunes PyTorch's own implementation, and has no use in Paddle.
