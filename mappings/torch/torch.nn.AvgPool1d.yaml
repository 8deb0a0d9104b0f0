api: torch.nn.AvgPool1d
description:
  zh: 一维平均池化层：取每个滑动窗口内的平均值。
  en: 'A 1-D average pooling layer: the mean of each sliding window.'
signature: (kernel_size, stride=None, padding=0, ceil_mode=False, count_include_pad=True)
paddle:
  api: paddle.compat.nn.AvgPool1d
  signature: (kernel_size, stride=None, padding=0, ceil_mode=False, count_include_pad=True)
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
examples:
  - setup: x = torch.arange(3.0).reshape(1, 1, 3)
    torch: result = torch.nn.AvgPool1d(3, stride=2, padding=1)(x)
    paddle: result = paddle.compat.nn.AvgPool1d(3, stride=2, padding=1)(x)
  - title:
      zh: 使用 Paddle 原生的层
      en: With Paddle's native layer
    setup: x = torch.arange(3.0).reshape(1, 1, 3)
    torch: result = torch.nn.AvgPool1d(3, stride=2, padding=1)(x)
    paddle: result = paddle.nn.AvgPool1D(3, stride=2, padding=1, exclusive=False)(x)
older:
  - paddle:
      api: paddle.nn.AvgPool1D
      signature: (kernel_size, stride=None, padding=0, exclusive=True, ceil_mode=False, name=None)
    params:
      - torch: count_include_pad
        paddle: exclusive
        convert: not count_include_pad
        set: False
caveats:
  - shared: ceil_mode_extra_window
    example:
      setup: x = torch.arange(3.0).reshape(1, 1, 3)
      torch: result = torch.nn.AvgPool1d(2, stride=2, padding=1, ceil_mode=True)(x)
      paddle: result = paddle.compat.nn.AvgPool1d(2, stride=2, padding=1, ceil_mode=True)(x)
  - shared: unbatched_input
    fix:
      call: unbatched(callee, ndim=2)
    example:
      setup: x = torch.ones(2, 4)
      torch: result = torch.nn.AvgPool1d(2)(x)
      paddle: result = paddle.compat.nn.AvgPool1d(2)(x)
alternatives:
  - api: paddle.nn.AvgPool1D
    note:
      zh: 原生的层，默认不把补上的零计入分母，与 PyTorch 相反；要传 `exclusive=not count_include_pad`。
      en: The native layer. By default it leaves padded zeros out of the divisor, unlike PyTorch; pass `exclusive=not count_include_pad`.
