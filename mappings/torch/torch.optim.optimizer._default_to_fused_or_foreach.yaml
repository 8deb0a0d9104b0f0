api: torch.optim.optimizer._default_to_fused_or_foreach
description:
  zh: 判断能否使用融合或批量的实现。
  en: Decides whether a fused or a batched implementation can be used.
state: removable
reason:
  zh: 它只用来选择优化器的更快实现。保留逐个参数更新的那条路径即可。
  en: It only chooses a faster implementation of an optimiser. Keep the path that updates one parameter at a time.
signature: (params, differentiable, use_fused=False)
recipe: (False, False)
probe:
  skip:
    zh: 转写结果是常量，Paddle 一侧没有可比较的运算。
    en: It converts to a constant, so Paddle computes nothing to compare.
