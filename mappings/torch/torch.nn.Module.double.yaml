api: torch.nn.Module.double
description:
  zh: 把浮点参数和缓冲区就地转成 float64。
  en: Casts the floating-point parameters and buffers to float64 in place.
signature: ()
paddle:
  api: paddle.nn.Module.double
  signature: ()
examples:
  - torch: |-
      model = torch.nn.Linear(2, 3)
      result = model.double().bias
    paddle: |-
      model = paddle.nn.Linear(2, 3)
      result = model.double().bias
  - title:
      zh: 保留整数缓冲区
      en: Keeping integer buffers
    torch: |-
      model = torch.nn.Linear(2, 3)
      model.register_buffer('ids', torch.arange(3))
      model.double()
      result = model.weight.dtype, model.ids
    paddle: |-
      model = paddle.nn.Linear(2, 3)
      model.register_buffer('ids', paddle.arange(3))
      kept = [(layer, name, buffer.clone()) for layer in model.modules()
              for name, buffer in layer.named_buffers(recurse=False) if not buffer.is_floating_point()]
      model.double()
      for layer, name, buffer in kept:
          setattr(layer, name, buffer)
      result = model.weight.dtype, model.ids
older:
  - recipe: to_like_torch(self, paddle.float64)
caveats:
  - shared: integer_buffers_cast
    example:
      torch: |-
        model = torch.nn.Linear(2, 3)
        model.register_buffer('ids', torch.arange(3))
        result = model.double().ids
      paddle: |-
        model = paddle.nn.Linear(2, 3)
        model.register_buffer('ids', paddle.arange(3))
        result = model.double().ids
    fix: {call: to_like_torch, arguments: {dtype: paddle.float64}}
