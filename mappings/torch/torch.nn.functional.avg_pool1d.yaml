api: torch.nn.functional.avg_pool1d
description:
  zh: 一维平均池化：取每个滑动窗口内的平均值。
  en: '1-D average pooling: the mean of each sliding window.'
signature: (input, kernel_size, stride=(), padding=0, ceil_mode=False, count_include_pad=True)
paddle:
  api: paddle.nn.functional.avg_pool1d
  signature: (x, kernel_size, stride=None, padding=0, exclusive=True, ceil_mode=False, name=None)
by_keyword: true
params:
  - torch: input
    paddle: x
    note:
      zh: 要池化的特征图，形状为 `(N, C, L)`。
      en: The feature maps to pool, of shape `(N, C, L)`.
  - torch: kernel_size
    paddle: kernel_size
  - torch: stride
    paddle: stride
    same_default: true
  - torch: padding
    paddle: padding
  - torch: ceil_mode
    paddle: ceil_mode
  - torch: count_include_pad
    paddle: exclusive
    note:
      zh: '`count_include_pad` 表示把补上的零计入分母，`exclusive` 表示不计入，两者含义相反，传值时要取反。'
      en: '`count_include_pad` counts the added zeros in the divisor and `exclusive` leaves them out. They are opposites, so negate the value.'
    set: 'False'
    convert: not count_include_pad
examples:
  - for: [count_include_pad]
    title:
      zh: 沿用 PyTorch 的默认值
      en: With PyTorch's default
    setup: x = torch.randn(1, 1, 3)
    torch: result = torch.nn.functional.avg_pool1d(x, 3, stride=2, padding=1)
    paddle: result = paddle.nn.functional.avg_pool1d(x, 3, stride=2, padding=1, exclusive=False)
  - for: [count_include_pad]
    setup: x = torch.arange(3.0).reshape(1, 1, 3)
    torch: result = torch.nn.functional.avg_pool1d(x, 3, stride=2, padding=1, count_include_pad=False)
    paddle: result = paddle.nn.functional.avg_pool1d(x, 3, stride=2, padding=1, exclusive=True)
    title:
      zh: 不计入补上的零
      en: Leaving the padding out
caveats:
  - shared: padding_counted_by_default
    example:
      setup: x = torch.arange(3.0).reshape(1, 1, 3)
      torch: result = torch.nn.functional.avg_pool1d(x, 3, stride=2, padding=1)
      paddle: result = paddle.nn.functional.avg_pool1d(x, 3, stride=2, padding=1)
  - shared: ceil_mode_extra_window
    example:
      setup: x = torch.arange(3.0).reshape(1, 1, 3)
      torch: result = torch.nn.functional.avg_pool1d(x, 2, stride=2, padding=1, ceil_mode=True)
      paddle: result = paddle.nn.functional.avg_pool1d(x, 2, stride=2, padding=1, ceil_mode=True, exclusive=False)
  - shared: unbatched_input
    fix:
      call: unbatched(callee, ndim=2)
    example:
      setup: x = torch.ones(2, 4)
      torch: result = torch.nn.functional.avg_pool1d(x, 2)
      paddle: result = paddle.nn.functional.avg_pool1d(x, 2)
