api: torch.nn.UninitializedParameter
description:
  zh: 形状留到第一次前向时才确定的参数，供惰性层使用。
  en: A parameter whose shape is settled at the first forward pass, for lazy layers.
signature: (requires_grad=True, device=None, dtype=None)
examples:
  - note:
      zh: Paddle 的参数创建时就要有形状，应等形状确定后再创建，并且要早于优化器。
      en: A Paddle parameter needs its shape from the start, so create it once the shape is known, and before the optimiser.
    torch: |-
      weight = torch.nn.UninitializedParameter()
      weight.materialize((2, 3))
      torch.nn.init.ones_(weight)
      result = weight
    paddle: result = paddle.create_parameter([2, 3], 'float32', default_initializer=paddle.nn.initializer.Constant(1.0))
