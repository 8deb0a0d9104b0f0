api: torch.double
url: https://docs.pytorch.org/docs/stable/tensor_attributes.html
description:
  zh: '`torch.float64` 的另一种写法。'
  en: Another spelling of `torch.float64`.
alias_of: torch.float64
