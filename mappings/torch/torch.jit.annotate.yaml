api: torch.jit.annotate
description:
  zh: 向 TorchScript 说明一个值的类型，并原样返回它。
  en: Tells TorchScript the type of a value, and returns the value.
signature: (the_type, the_value)
recipe: the_value
params:
  - torch: the_type
    action: drop
    note:
      zh: 值的类型，只有 TorchScript 会读。
      en: The value's type, which only TorchScript reads.
  - torch: the_value
    action: rewrite
    note:
      zh: 原样返回的值。
      en: The value, returned as it is.
examples:
  - setup: x = torch.randn(2, 3)
    torch: result = torch.jit.annotate(list, [x])
    paddle: result = [x]
