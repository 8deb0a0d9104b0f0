api: torch.cdouble
url: https://docs.pytorch.org/docs/stable/tensor_attributes.html
description:
  zh: '`torch.complex128` 的另一种写法。'
  en: Another spelling of `torch.complex128`.
alias_of: torch.complex128
