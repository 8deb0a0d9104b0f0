api: torch.Tensor.type
description:
  zh: 把 Tensor 转成给定的类型；不带参数时返回类型的名字。
  en: Casts the tensor to a given type; with no argument, returns the type’s name.
signature: (dtype=None, non_blocking=False)
paddle:
  api: paddle.Tensor.astype
  signature: (dtype)
params:
  - torch: dtype
    paddle: dtype
    differs: type
    note:
      zh: 目标类型；`torch.FloatTensor` 这样的旧式类型及其名字要换成对应的 dtype。
      en: The target type; replace a legacy type such as `torch.FloatTensor`, or its name, with the matching dtype.
  - torch: non_blocking
    action: drop
examples:
  - for: [dtype]
    setup: x = torch.tensor([[1.0, 0.0, 3.0], [0.0, 5.0, -6.0]])
    torch: result = x.type(torch.int64)
    paddle: result = x.astype(paddle.int64)
  - for: [dtype]
    title:
      zh: 旧式类型
      en: A legacy type
    setup: x = torch.tensor([[1.0, 0.0, 3.0], [0.0, 5.0, -6.0]])
    torch: result = x.type(torch.DoubleTensor)
    paddle: result = x.astype('float64')
  - title:
      zh: 不带参数：判断类型
      en: 'With no argument: testing the type'
    setup: x = torch.tensor([[1.0, 0.0, 3.0], [0.0, 5.0, -6.0]])
    torch: result = x.type() == 'torch.FloatTensor'
    paddle: result = x.dtype == paddle.float32 and x.place.is_cpu_place()
probe:
  calls:
    - sample(4).type(torch.float64)
  inputs:
    dtype: torch.float64
caveats:
  - note:
      zh: Paddle 的 `Tensor.type` 是表示存储种类的属性，不能调用。
      en: Paddle’s `Tensor.type` is an attribute for the kind of storage, and cannot be called.
    example:
      setup: x = torch.tensor([[1.0, 0.0, 3.0], [0.0, 5.0, -6.0]])
      torch: result = x.type(torch.int64)
      paddle: result = x.type(paddle.int64)
