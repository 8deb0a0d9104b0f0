api: torch.nn.Module.float
description:
  zh: 把浮点参数和缓冲区就地转成 float32。
  en: Casts the floating-point parameters and buffers to float32 in place.
signature: ()
paddle:
  api: paddle.nn.Module.float
  signature: (excluded_layers=None)
params:
  - paddle: excluded_layers
    note:
      zh: 保持原有数据类型的那些层的类。
      en: The classes of layers that keep their data type.
examples:
  - torch: |-
      model = torch.nn.Linear(2, 3).double()
      model.register_buffer('ids', torch.arange(3))
      model.float()
      result = model.bias, model.ids
    paddle: |-
      model = paddle.nn.Linear(2, 3).double()
      model.register_buffer('ids', paddle.arange(3))
      model.float()
      result = model.bias, model.ids
older:
  - paddle:
      api: paddle.nn.Layer.float
