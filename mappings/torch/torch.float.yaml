api: torch.float
url: https://docs.pytorch.org/docs/stable/tensor_attributes.html
description:
  zh: '`torch.float32` 的另一种写法。'
  en: Another spelling of `torch.float32`.
alias_of: torch.float32
