api: torch.short
url: https://docs.pytorch.org/docs/stable/tensor_attributes.html
description:
  zh: '`torch.int16` 的另一种写法。'
  en: Another spelling of `torch.int16`.
alias_of: torch.int16
