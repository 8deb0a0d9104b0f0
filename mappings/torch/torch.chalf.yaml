api: torch.chalf
description:
  zh: '`torch.complex32` 的另一种写法。'
  en: Another spelling of `torch.complex32`.
alias_of: torch.complex32
