api: torch.randn
description:
  zh: 按给定形状创建元素服从标准正态分布的 Tensor。
  en: Creates a tensor of a given shape, drawn from the standard normal distribution.
signature: (*size, generator=None, out=None, dtype=None, layout=None, device=None, pin_memory=False, requires_grad=False)
paddle:
  api: paddle.randn
  signature: (shape, dtype=None, name=None, *, out=None, device=None, requires_grad=False, pin_memory=False)
params:
  - torch: size
    paddle: shape
    keyword_alias: true
    note:
      zh: 结果的形状，可以逐个写出各维长度，也可以传一个序列。
      en: The shape of the result, as separate lengths or as one sequence.
  - torch: generator
  - torch: out
    paddle: out
  - torch: dtype
    paddle: dtype
    note:
      zh: 结果的数据类型，不指定时为全局默认的浮点类型。
      en: The dtype of the result; the global default floating type if left out.
  - torch: layout
  - torch: device
    paddle: device
  - torch: pin_memory
    paddle: pin_memory
  - torch: requires_grad
    paddle: requires_grad
examples:
  - torch: result = torch.randn(2, 3, dtype=torch.float64)
    paddle: result = paddle.randn(2, 3, dtype=paddle.float64)
older:
  - params:
      - torch: requires_grad
        action: rewrite
        convert: paddle.to_tensor(result, stop_gradient=not requires_grad) if device is None else paddle.to_tensor(result, place=device, stop_gradient=not requires_grad)
caveats:
  - shared: other_random_numbers
    inputs: [seeded]
