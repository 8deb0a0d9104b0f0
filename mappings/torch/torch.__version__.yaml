api: torch.__version__
description:
  zh: 框架的版本号。
  en: The framework’s version.
paddle:
  api: paddle.__version__
examples:
  - title:
      zh: 按数值比较版本
      en: Comparing versions numerically
    torch: result = torch.__version__ >= '10.0'
    paddle: result = tuple(int(n) for n in paddle.__version__.split('.')[:2]) >= (10, 0)
probe:
  skip:
    zh: 两个框架的版本号本来就不同。
    en: The two frameworks’ versions differ by nature.
caveats:
  - note:
      zh: PyTorch 的版本号按版本的先后比较，Paddle 的是普通字符串，按字典序比较。针对 PyTorch 版本的判断条件也要重新考虑。
      en: PyTorch’s version compares as a version; Paddle’s is a plain string and compares letter by letter. Conditions written for PyTorch’s versions need rethinking too.
    inputs: [later-use]
    usual: true
    example:
      torch: result = torch.__version__ >= '10.0'
      paddle: result = paddle.__version__ >= '10.0'
    remedy: result = tuple(int(n) for n in paddle.__version__.split('.')[:2]) >= (10, 0)
