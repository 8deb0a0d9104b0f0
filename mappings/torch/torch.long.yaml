api: torch.long
url: https://docs.pytorch.org/docs/stable/tensor_attributes.html
description:
  zh: '`torch.int64` 的另一种写法。'
  en: Another spelling of `torch.int64`.
alias_of: torch.int64
