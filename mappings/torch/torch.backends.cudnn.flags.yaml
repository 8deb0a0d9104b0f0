api: torch.backends.cudnn.flags
description:
  zh: 暂时改变 cuDNN 设置的上下文。
  en: A context that changes cuDNN's settings for a while.
state: missing
reason:
  zh: Paddle 没有 cuDNN 的总开关或这样的上下文。通常可以删去；算法的选择用 `paddle.set_flags` 设置，见 `torch.backends.cudnn.benchmark` 和 `torch.backends.cudnn.deterministic`。
  en: Paddle has no main switch for cuDNN, nor such a context. It can usually go; set the choice of algorithms with `paddle.set_flags`, as under `torch.backends.cudnn.benchmark` and `torch.backends.cudnn.deterministic`.
signature: (enabled=False, benchmark=False, benchmark_limit=10, deterministic=False, allow_tf32=True, fp32_precision='none', depthwise_kernel='auto')
