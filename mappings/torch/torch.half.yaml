api: torch.half
url: https://docs.pytorch.org/docs/stable/tensor_attributes.html
description:
  zh: '`torch.float16` 的另一种写法。'
  en: Another spelling of `torch.float16`.
alias_of: torch.float16
