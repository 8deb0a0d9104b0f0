api: torch.nn.AvgPool3d
description:
  zh: 三维平均池化层：取每个滑动窗口内的平均值。
  en: 'A 3-D average pooling layer: the mean of each sliding window.'
signature: (kernel_size, stride=None, padding=0, ceil_mode=False, count_include_pad=True, divisor_override=None)
paddle:
  api: paddle.compat.nn.AvgPool3d
  signature: (kernel_size, stride=None, padding=0, ceil_mode=False, count_include_pad=True, divisor_override=None)
params:
  - torch: kernel_size
    paddle: kernel_size
  - torch: stride
    paddle: stride
  - torch: padding
    paddle: padding
  - torch: ceil_mode
    paddle: ceil_mode
  - torch: count_include_pad
    paddle: count_include_pad
  - torch: divisor_override
    paddle: divisor_override
examples:
  - setup: x = torch.arange(27.0).reshape(1, 1, 3, 3, 3)
    torch: result = torch.nn.AvgPool3d(3, stride=2, padding=1)(x)
    paddle: result = paddle.compat.nn.AvgPool3d(3, stride=2, padding=1)(x)
  - title:
      zh: 使用 Paddle 原生的层
      en: With Paddle's native layer
    setup: x = torch.arange(27.0).reshape(1, 1, 3, 3, 3)
    torch: result = torch.nn.AvgPool3d(3, stride=2, padding=1)(x)
    paddle: result = paddle.nn.AvgPool3D(3, stride=2, padding=1, exclusive=False)(x)
older:
  - paddle:
      api: paddle.nn.AvgPool3D
      signature: (kernel_size, stride=None, padding=0, ceil_mode=False, exclusive=True, divisor_override=None, data_format='NCDHW', name=None)
    params:
      - torch: count_include_pad
        paddle: exclusive
        convert: not count_include_pad
        set: False
caveats:
  - shared: ceil_mode_extra_window
    example:
      setup: x = torch.arange(27.0).reshape(1, 1, 3, 3, 3)
      torch: result = torch.nn.AvgPool3d(2, stride=2, padding=1, ceil_mode=True)(x)
      paddle: result = paddle.compat.nn.AvgPool3d(2, stride=2, padding=1, ceil_mode=True)(x)
  - shared: divisor_with_ceil_mode
    example:
      setup: x = torch.arange(27.0).reshape(1, 1, 3, 3, 3)
      torch: result = torch.nn.AvgPool3d(2, ceil_mode=True, divisor_override=1)(x)
      paddle: result = paddle.compat.nn.AvgPool3d(2, ceil_mode=True, divisor_override=1)(x)
  - note:
      zh: 给出 `divisor_override` 时，PyTorch 不再理会 `count_include_pad`，Paddle 的结果却仍受它影响。
      en: Given a `divisor_override`, PyTorch disregards `count_include_pad`, but Paddle's result still depends on it.
    if: divisor_override is not None and not count_include_pad and padding != 0
    fix:
      arguments:
        count_include_pad: 'True'
    example:
      setup: x = torch.arange(27.0).reshape(1, 1, 3, 3, 3)
      torch: result = torch.nn.AvgPool3d(3, stride=2, padding=1, count_include_pad=False, divisor_override=1)(x)
      paddle: result = paddle.compat.nn.AvgPool3d(3, stride=2, padding=1, count_include_pad=False, divisor_override=1)(x)
  - shared: unbatched_input
    fix:
      call: unbatched(callee, ndim=4)
    example:
      setup: x = torch.ones(2, 4, 4, 4)
      torch: result = torch.nn.AvgPool3d(2)(x)
      paddle: result = paddle.compat.nn.AvgPool3d(2)(x)
alternatives:
  - api: paddle.nn.AvgPool3D
    note:
      zh: 原生的层，默认不把补上的零计入分母，与 PyTorch 相反；要传 `exclusive=not count_include_pad`。
      en: The native layer. By default it leaves padded zeros out of the divisor, unlike PyTorch; pass `exclusive=not count_include_pad`.
