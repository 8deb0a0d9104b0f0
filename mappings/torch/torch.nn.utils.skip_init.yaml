api: torch.nn.utils.skip_init
description:
  zh: 创建模块而不初始化它的权重。
  en: Builds a module without initialising its weights.
signature: (module_cls, *args, **kwargs)
recipe: module_cls(*args, **kwargs)
prose:
  zh: Paddle 的层在创建时就会初始化。照常创建即可，只是多花一点时间。
  en: Paddle's layers initialise themselves when they are built. Build it as usual, which only costs a little time.
examples:
  - setup: x = torch.randn(2, 3)
    torch: result = torch.nn.utils.skip_init(torch.nn.LayerNorm, 3, elementwise_affine=False)(x)
    paddle: result = paddle.nn.LayerNorm(3, weight_attr=False, bias_attr=False)(x)
