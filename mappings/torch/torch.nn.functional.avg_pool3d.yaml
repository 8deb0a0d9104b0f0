api: torch.nn.functional.avg_pool3d
description:
  zh: 三维平均池化：取每个滑动窗口内的平均值。
  en: '3-D average pooling: the mean of each sliding window.'
signature: (input, kernel_size, stride=None, padding=0, ceil_mode=False, count_include_pad=True, divisor_override=None)
paddle:
  api: paddle.nn.functional.avg_pool3d
  signature: (x, kernel_size, stride=None, padding=0, ceil_mode=False, exclusive=True, divisor_override=None, data_format='NCDHW', name=None)
params:
  - torch: input
    paddle: x
    note:
      zh: 要池化的特征图，形状为 `(N, C, D, H, W)`。
      en: The feature maps to pool, of shape `(N, C, D, H, W)`.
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
    set: 'False'
    convert: not count_include_pad and divisor_override is None
  - torch: divisor_override
    paddle: divisor_override
  - paddle: data_format
examples:
  - title:
      zh: 带补边的平均池化
      en: Average pooling with padding
    setup: x = torch.arange(27.0).reshape(1, 1, 3, 3, 3)
    torch: result = torch.nn.functional.avg_pool3d(x, 3, stride=2, padding=1)
    paddle: result = paddle.nn.functional.avg_pool3d(x, 3, stride=2, padding=1, exclusive=False)
  - for: [count_include_pad]
    setup: x = torch.arange(27.0).reshape(1, 1, 3, 3, 3)
    torch: result = torch.nn.functional.avg_pool3d(x, 3, stride=2, padding=1, count_include_pad=False)
    paddle: result = paddle.nn.functional.avg_pool3d(x, 3, stride=2, padding=1, exclusive=True)
  - title:
      zh: 去掉多出的窗口
      en: Removing the extra window
    setup: x = torch.arange(27.0).reshape(1, 1, 3, 3, 3)
    torch: result = torch.nn.functional.avg_pool3d(x, 2, stride=2, padding=1, ceil_mode=True)
    paddle: result = paddle.nn.functional.avg_pool3d(x, 2, stride=2, padding=1, ceil_mode=True, exclusive=False)[..., :-1, :-1, :-1]
  - title:
      zh: 对不完整的窗口求和
      en: Summing incomplete windows
    setup: x = torch.arange(27.0).reshape(1, 1, 3, 3, 3)
    torch: result = torch.nn.functional.avg_pool3d(x, 2, ceil_mode=True, divisor_override=1)
    paddle: |-
      padded = paddle.compat.nn.functional.pad(x, [0, 1, 0, 1, 0, 1])
      result = paddle.nn.functional.avg_pool3d(padded, 2, exclusive=False, divisor_override=1)
caveats:
  - note:
      zh: 有 `padding` 时两边的默认行为相反：PyTorch 把补上的零计入分母，Paddle 不计入，所以照抄调用会改变边缘的值。
      en: 'With `padding` the defaults are opposite: PyTorch counts the padded zeros in the divisor and Paddle does not, so copying the call changes the values at the edges.'
    example:
      setup: x = torch.arange(27.0).reshape(1, 1, 3, 3, 3)
      torch: result = torch.nn.functional.avg_pool3d(x, 3, stride=2, padding=1)
      paddle: result = paddle.nn.functional.avg_pool3d(x, 3, stride=2, padding=1)
  - shared: ceil_mode_extra_window
    example:
      setup: x = torch.arange(27.0).reshape(1, 1, 3, 3, 3)
      torch: result = torch.nn.functional.avg_pool3d(x, 2, stride=2, padding=1, ceil_mode=True)
      paddle: result = paddle.nn.functional.avg_pool3d(x, 2, stride=2, padding=1, ceil_mode=True, exclusive=False)
  - shared: divisor_with_ceil_mode
    example:
      setup: x = torch.arange(27.0).reshape(1, 1, 3, 3, 3)
      torch: result = torch.nn.functional.avg_pool3d(x, 2, ceil_mode=True, divisor_override=1)
      paddle: result = paddle.nn.functional.avg_pool3d(x, 2, ceil_mode=True, exclusive=False, divisor_override=1)
  - shared: unbatched_input
    example:
      setup: x = torch.ones(2, 4, 4, 4)
      torch: result = torch.nn.functional.avg_pool3d(x, 2)
      paddle: result = paddle.nn.functional.avg_pool3d(x, 2)
