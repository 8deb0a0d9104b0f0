api: torch.nn.modules.transformer._get_activation_fn
description:
  zh: 按名字返回 `relu` 或 `gelu`。
  en: Returns `relu` or `gelu` by name.
signature: (activation)
recipe: getattr(paddle.nn.functional, activation)
examples:
  - setup: x = torch.randn(2, 3)
    torch: result = torch.nn.modules.transformer._get_activation_fn('gelu')(x)
    paddle: result = getattr(paddle.nn.functional, 'gelu')(x)
