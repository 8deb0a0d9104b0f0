api: torch.nn.Module.half
description:
  zh: 把浮点参数和缓冲区就地转成 float16。
  en: Casts the floating-point parameters and buffers to float16 in place.
signature: ()
paddle:
  api: paddle.nn.Module.half
  signature: ()
examples:
  - torch: |-
      model = torch.nn.Linear(2, 3)
      result = model.half().bias
    paddle: |-
      model = paddle.nn.Linear(2, 3)
      result = model.half().bias
  - title:
      zh: 保留整数缓冲区
      en: Keeping integer buffers
    torch: |-
      model = torch.nn.Linear(2, 3)
      model.register_buffer('ids', torch.arange(3))
      model.half()
      result = model.weight.dtype, model.ids
    paddle: |-
      model = paddle.nn.Linear(2, 3)
      model.register_buffer('ids', paddle.arange(3))
      kept = [(layer, name, buffer.clone()) for layer in model.modules()
              for name, buffer in layer.named_buffers(recurse=False) if not buffer.is_floating_point()]
      model.half()
      for layer, name, buffer in kept:
          setattr(layer, name, buffer)
      result = model.weight.dtype, model.ids
older:
  - recipe: to_like_torch(self, paddle.float16)
caveats:
  - shared: integer_buffers_cast
    example:
      torch: |-
        model = torch.nn.Linear(2, 3)
        model.register_buffer('ids', torch.arange(3))
        result = model.half().ids
      paddle: |-
        model = paddle.nn.Linear(2, 3)
        model.register_buffer('ids', paddle.arange(3))
        result = model.half().ids
    fix: {call: to_like_torch, arguments: {dtype: paddle.float16}}
