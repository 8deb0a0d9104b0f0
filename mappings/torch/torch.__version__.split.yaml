api: torch.__version__.split
description:
  zh: 把版本号拆成几段，常用来取主版本号。
  en: Splits the version into parts, usually to get the major number.
signature: (sep=None, maxsplit=-1)
paddle:
  api: paddle.__version__.split
  signature: (sep=None, maxsplit=-1)
params:
  - torch: sep
    paddle: sep
    note:
      zh: 分隔符，通常是 `'.'`。
      en: The separator, usually `'.'`.
  - torch: maxsplit
    paddle: maxsplit
    note:
      zh: 最多拆分几次，`-1` 表示不限。
      en: The most splits to make; `-1` means no limit.
examples:
  - torch: result = int(torch.__version__.split('.')[0]) >= 2
    paddle: result = int(paddle.__version__.split('.')[0]) >= 2
probe:
  skip:
    zh: 两个框架的版本号本来就不同。
    en: The two frameworks’ versions differ by nature.
caveats:
  - note:
      zh: 两个框架的版本号互不相关，针对 PyTorch 版本的判断条件要重新考虑。
      en: The frameworks’ version numbers are unrelated, so conditions written for PyTorch’s need rethinking.
