api: torch.int
url: https://docs.pytorch.org/docs/stable/tensor_attributes.html
description:
  zh: '`torch.int32` 的另一种写法。'
  en: Another spelling of `torch.int32`.
alias_of: torch.int32
