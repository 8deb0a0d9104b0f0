api: torch.bit
description:
  zh: '`torch.uint1` 的另一种写法。'
  en: Another spelling of `torch.uint1`.
alias_of: torch.uint1
