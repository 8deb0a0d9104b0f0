api: torch.nn.utils.skip_init
description:
  zh: 创建模块而不初始化它的权重。
  en: Builds a module without initialising its weights.
state: missing
reason:
  zh: Paddle 的层在创建时总会初始化。照常创建即可，只是多花一点时间。
  en: Paddle's layers initialise themselves when they are built. Build it as usual, which only costs a little time.
signature: (module_cls, *args, **kwargs)
