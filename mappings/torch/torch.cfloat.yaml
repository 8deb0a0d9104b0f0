api: torch.cfloat
url: https://docs.pytorch.org/docs/stable/tensor_attributes.html
description:
  zh: '`torch.complex64` 的另一种写法。'
  en: Another spelling of `torch.complex64`.
alias_of: torch.complex64
