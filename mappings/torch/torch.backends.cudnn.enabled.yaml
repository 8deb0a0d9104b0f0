api: torch.backends.cudnn.enabled
description:
  zh: 是否使用 cuDNN。
  en: Whether cuDNN is used.
state: missing
reason:
  zh: Paddle 没有 cuDNN 的总开关或这样的上下文。通常可以删去；算法的选择用 `paddle.set_flags` 设置，见 `torch.backends.cudnn.benchmark` 和 `torch.backends.cudnn.deterministic`。
  en: Paddle has no main switch for cuDNN, nor such a context. It can usually go; set the choice of algorithms with `paddle.set_flags`, as under `torch.backends.cudnn.benchmark` and `torch.backends.cudnn.deterministic`.
