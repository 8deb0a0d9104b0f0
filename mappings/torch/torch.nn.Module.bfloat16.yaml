api: torch.nn.Module.bfloat16
description:
  zh: 把浮点参数和缓冲区就地转成 bfloat16。
  en: Casts the floating-point parameters and buffers to bfloat16 in place.
signature: ()
paddle:
  api: paddle.nn.Module.bfloat16
  signature: (excluded_layers=None)
recipe: to_like_torch(self, dtype=paddle.bfloat16)
params:
  - paddle: excluded_layers
    note:
      zh: 保持原有数据类型的那些层的类，不指定时为 `paddle.nn.BatchNorm`。
      en: The classes of layers that keep their data type; `paddle.nn.BatchNorm` if not given.
examples:
  - note:
      zh: '`_to_impl` 是私有方法。公开的 `to` 会把整数缓冲区也一并转换。'
      en: '`_to_impl` is private. The public `to` would cast the integer buffers too.'
    torch: |-
      model = torch.nn.Linear(2, 3)
      model.register_buffer('ids', torch.arange(3))
      model.bfloat16()
      result = model.weight.dtype, model.ids
    paddle: |-
      model = paddle.nn.Linear(2, 3)
      model.register_buffer('ids', paddle.arange(3))
      model._to_impl(dtype=paddle.bfloat16, floating_only=True)
      result = model.weight.dtype, model.ids
caveats:
  - note:
      zh: 在 `paddle.amp.is_bfloat16_supported()` 为 `False` 的机器上，Paddle 的 `bfloat16()` 只发出警告，不做转换。
      en: On a machine where `paddle.amp.is_bfloat16_supported()` is `False`, Paddle's `bfloat16()` only warns and casts nothing.
    avoided: true
