terms:
  - torch: inplace
    note:
      zh: 是否直接改写输入。
      en: Whether the input itself is overwritten.
