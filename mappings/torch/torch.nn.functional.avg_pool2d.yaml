api: torch.nn.functional.avg_pool2d
description:
  zh: 二维平均池化：取每个滑动窗口内的平均值。
  en: '2-D average pooling: the mean of each sliding window.'
signature: (input, kernel_size, stride=None, padding=0, ceil_mode=False, count_include_pad=True, divisor_override=None)
paddle:
  api: paddle.nn.functional.avg_pool2d
  signature: (x, kernel_size, stride=None, padding=0, ceil_mode=False, exclusive=True, divisor_override=None, data_format='NCHW', name=None)
params:
  - torch: input
    paddle: x
    note:
      zh: 要池化的特征图，形状为 `(N, C, H, W)`。
      en: The feature maps to pool, of shape `(N, C, H, W)`.
  - torch: kernel_size
    paddle: kernel_size
  - torch: stride
    paddle: stride
  - torch: padding
    paddle: padding
  - torch: ceil_mode
    paddle: ceil_mode
  - torch: count_include_pad
    paddle: exclusive
    note:
      zh: '`count_include_pad` 表示把补上的零计入分母，`exclusive` 表示不计入，两者含义相反，传值时要取反。给出 `divisor_override` 时则一律传入 `exclusive=False`，否则 Paddle 会放大含补边的窗口的值。'
      en: '`count_include_pad` counts the added zeros in the divisor and `exclusive` leaves them out. They are opposites, so negate the value. With `divisor_override`, always pass `exclusive=False`, or Paddle scales up the windows that hold padding.'
    set: 'False'
    convert: not count_include_pad and divisor_override is None
  - torch: divisor_override
    paddle: divisor_override
  - paddle: data_format
examples:
  - for: [count_include_pad]
    title:
      zh: 沿用 PyTorch 的默认值
      en: With PyTorch's default
    setup: x = torch.randn(1, 1, 3, 3)
    torch: result = torch.nn.functional.avg_pool2d(x, 3, stride=2, padding=1)
    paddle: result = paddle.nn.functional.avg_pool2d(x, 3, stride=2, padding=1, exclusive=False)
  - for: [count_include_pad]
    setup: x = torch.arange(9.0).reshape(1, 1, 3, 3)
    torch: result = torch.nn.functional.avg_pool2d(x, 3, stride=2, padding=1, count_include_pad=False)
    paddle: result = paddle.nn.functional.avg_pool2d(x, 3, stride=2, padding=1, exclusive=True)
    title:
      zh: 不计入补上的零
      en: Leaving the padding out
caveats:
  - shared: padding_counted_by_default
    example:
      setup: x = torch.arange(9.0).reshape(1, 1, 3, 3)
      torch: result = torch.nn.functional.avg_pool2d(x, 3, stride=2, padding=1)
      paddle: result = paddle.nn.functional.avg_pool2d(x, 3, stride=2, padding=1)
  - shared: ceil_mode_extra_window
    example:
      setup: x = torch.arange(9.0).reshape(1, 1, 3, 3)
      torch: result = torch.nn.functional.avg_pool2d(x, 2, stride=2, padding=1, ceil_mode=True)
      paddle: result = paddle.nn.functional.avg_pool2d(x, 2, stride=2, padding=1, ceil_mode=True, exclusive=False)
  - note:
      zh: '`padding` 是只有一项的序列时，PyTorch 把它用于每个维度，Paddle 会报错。'
      en: PyTorch applies a `padding` of one item to every dimension, where Paddle raises an error.
    if: isinstance(padding, (list, tuple)) and len(padding) == 1
    fix:
      arguments:
        padding: padding[0]
    example:
      setup: x = torch.randn(1, 1, 4, 4)
      torch: result = torch.nn.functional.avg_pool2d(x, 3, padding=(1,))
      paddle: result = paddle.nn.functional.avg_pool2d(x, 3, padding=(1,), exclusive=False)
  - note:
      zh: PyTorch 把空的 `stride` 当作窗口的大小，Paddle 会报错。
      en: PyTorch takes an empty `stride` for the window's size, where Paddle raises an error.
    if: stride is not None and not stride
    fix:
      arguments:
        stride: stride or None
    example:
      setup: x = torch.randn(1, 1, 4, 4)
      torch: result = torch.nn.functional.avg_pool2d(x, 2, stride=())
      paddle: result = paddle.nn.functional.avg_pool2d(x, 2, stride=())
  - shared: divisor_with_ceil_mode
    example:
      setup: x = torch.arange(9.0).reshape(1, 1, 3, 3)
      torch: result = torch.nn.functional.avg_pool2d(x, 2, ceil_mode=True, divisor_override=1)
      paddle: result = paddle.nn.functional.avg_pool2d(x, 2, ceil_mode=True, exclusive=False, divisor_override=1)
  - shared: unbatched_input
    fix:
      call: unbatched(callee, ndim=3)
    example:
      setup: x = torch.ones(2, 4, 4)
      torch: result = torch.nn.functional.avg_pool2d(x, 2)
      paddle: result = paddle.nn.functional.avg_pool2d(x, 2)
