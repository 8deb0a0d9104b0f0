api: torch.nn.Module.to
description:
  zh: 就地改变参数和缓冲区所在的设备或数据类型。
  en: Moves or casts the parameters and buffers in place.
signature: (device=..., dtype=..., non_blocking=...)
headline: [device]
paddle:
  api: paddle.nn.Module.to
  signature: (device=None, dtype=None, blocking=None, non_blocking=None)
by_keyword: true
params:
  - torch: device
    paddle: device
    same_default: true
    note:
      zh: 参数和缓冲区要移到哪个设备。
      en: The device to move the parameters and buffers to.
  - torch: dtype
    paddle: dtype
    same_default: true
    note:
      zh: 参数和缓冲区要转成的数据类型。
      en: The data type to cast the parameters and buffers to.
  - torch: non_blocking
    paddle: non_blocking
    same_default: true
  - paddle: blocking
    note:
      zh: 是否等拷贝完成才返回，与 `non_blocking` 相反。
      en: Whether to wait for the copy to finish; the opposite of `non_blocking`.
examples:
  - title:
      zh: 同时指定设备和类型
      en: A device and a type
    torch: |-
      model = torch.nn.Linear(2, 3)
      result = model.to('cpu', torch.float64).bias
    paddle: |-
      model = paddle.nn.Linear(2, 3)
      result = model.to('cpu', paddle.float64).bias
  - title:
      zh: 与某个 Tensor 保持一致
      en: Following another tensor's device and type
    setup: x = torch.ones(2, dtype=torch.float64)
    torch: |-
      model = torch.nn.Linear(2, 3)
      result = model.to(x).bias
    paddle: |-
      model = paddle.nn.Linear(2, 3)
      result = model.to(x.place, x.dtype).bias
  - title:
      zh: 保留整数缓冲区
      en: Keeping integer buffers
    torch: |-
      model = torch.nn.Linear(2, 3)
      model.register_buffer('ids', torch.arange(3))
      model.to(torch.float64)
      result = model.weight.dtype, model.ids
    paddle: |-
      model = paddle.nn.Linear(2, 3)
      model.register_buffer('ids', paddle.arange(3))
      kept = [(layer, name, buffer.clone()) for layer in model.modules()
              for name, buffer in layer.named_buffers(recurse=False) if not buffer.is_floating_point()]
      model.to(dtype=paddle.float64)
      for layer, name, buffer in kept:
          setattr(layer, name, buffer)
      result = model.weight.dtype, model.ids
  - title:
      zh: 不等待复制完成
      en: Without waiting for the copy
    torch: |-
      model = torch.nn.LayerNorm(2)
      model.to('cpu', non_blocking=True)
      result = model.weight
    paddle: |-
      model = paddle.nn.LayerNorm(2)
      model.to('cpu', blocking=False)
      result = model.weight
older:
  - paddle:
      api: paddle.nn.Layer.to
      signature: (device=None, dtype=None, blocking=None)
    params:
      - torch: non_blocking
        paddle: blocking
        convert: not non_blocking
caveats:
  - note:
      zh: 第一个位置参数是数据类型或 Tensor 时，Paddle 会报错，它在这里只接受 `device`。
      en: A dtype or a tensor as the first positional argument raises in Paddle, which takes only a `device` there.
    if: isinstance(device, (torch.dtype, torch.Tensor))
    example:
      torch: |-
        model = torch.nn.Linear(2, 3)
        result = model.to(torch.float64).bias
      paddle: |-
        model = paddle.nn.Linear(2, 3)
        result = model.to(paddle.float64).bias
    fix: {call: to_like_torch}
  - shared: integer_buffers_cast
    if: isinstance(dtype, torch.dtype) or isinstance(device, torch.dtype)
    example:
      torch: |-
        model = torch.nn.Linear(2, 3)
        model.register_buffer('ids', torch.arange(3))
        result = model.to(dtype=torch.float64).ids
      paddle: |-
        model = paddle.nn.Linear(2, 3)
        model.register_buffer('ids', paddle.arange(3))
        result = model.to(dtype=paddle.float64).ids
    fix: {call: to_like_torch}
