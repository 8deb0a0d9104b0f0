api: torch.autograd.is_view_replay_enabled
description:
  zh: 求导时是否重放视图运算。
  en: Whether view operations are replayed in differentiation.
state: removable
reason:
  zh: 它只调节 PyTorch 自己的实现，Paddle 用不到。
  en: It only tunes PyTorch's own implementation, and has no use in Paddle.
signature: ()
