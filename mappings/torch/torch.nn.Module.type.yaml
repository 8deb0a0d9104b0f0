api: torch.nn.Module.type
description:
  zh: 把全部参数和缓冲区就地转成给定的类型，整数缓冲区也不例外。
  en: Casts all parameters and buffers to the given type in place, integer buffers included.
signature: (dst_type)
paddle:
  api: paddle.nn.Module.type
  signature: (dst_type)
params:
  - torch: dst_type
    paddle: dst_type
    note:
      zh: 目标数据类型。
      en: The data type to cast to.
examples:
  - torch: |-
      model = torch.nn.Linear(2, 3)
      model.register_buffer('ids', torch.arange(3))
      model.type(torch.float64)
      result = model.bias, model.ids
    paddle: |-
      model = paddle.nn.Linear(2, 3)
      model.register_buffer('ids', paddle.arange(3))
      model.type(paddle.float64)
      result = model.bias, model.ids
caveats:
  - note:
      zh: Paddle 不接受 `DoubleTensor` 这样的 Tensor 类型，要改用对应的数据类型。
      en: Paddle refuses tensor types such as `DoubleTensor`; pass the matching data type.
    if: not isinstance(dst_type, torch.dtype)
    example:
      torch: |-
        model = torch.nn.Linear(2, 3)
        result = model.type(torch.DoubleTensor).bias
      paddle: |-
        model = paddle.nn.Linear(2, 3)
        result = model.type(paddle.DoubleTensor).bias
    remedy: |-
      model = paddle.nn.Linear(2, 3)
      result = model.type(paddle.float64).bias
