api: torch.nn.Module.bfloat16
description:
  zh: 把浮点参数和缓冲区就地转成 bfloat16。
  en: Casts the floating-point parameters and buffers to bfloat16 in place.
signature: ()
paddle:
  api: paddle.nn.Module.bfloat16
  signature: (excluded_layers=None)
params:
  - paddle: excluded_layers
    note:
      zh: 保持原有数据类型的那些层的类，不指定时为 `paddle.nn.BatchNorm`。
      en: The classes of layers that keep their data type; `paddle.nn.BatchNorm` if not given.
examples:
  - torch: |-
      model = torch.nn.Linear(2, 3)
      model.register_buffer('ids', torch.arange(3))
      model.bfloat16()
      result = model.weight.dtype, model.ids
    paddle: |-
      model = paddle.nn.Linear(2, 3)
      model.register_buffer('ids', paddle.arange(3))
      model.bfloat16()
      result = model.weight.dtype, model.ids
caveats:
  - note:
      zh: '`paddle.amp.is_bfloat16_supported()` 为 `False` 时，Paddle 只发出警告，不做转换。请在转换之前检查这个函数的返回值。'
      en: Where `paddle.amp.is_bfloat16_supported()` is `False`, Paddle only warns and casts nothing. Check what that function returns before casting.
    inputs: [later-use]
