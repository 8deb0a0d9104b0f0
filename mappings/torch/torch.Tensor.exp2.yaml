api: torch.Tensor.exp2
description:
  zh: 逐元素求 2 的幂。
  en: Raises 2 to the power of each element.
signature: ()
recipe: 2.0 ** input
examples:
  - setup: x = torch.tensor([-1.5, 0.25, 2.0])
    torch: result = x.exp2()
    paddle: result = 2.0 ** x
  - title:
      zh: 整数输入
      en: Integer input
    setup: x = torch.tensor([-1, 0, 3])
    torch: result = x.exp2()
    paddle: result = 2.0 ** x.astype('float32')
