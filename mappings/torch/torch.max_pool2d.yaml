api: torch.max_pool2d
description:
  zh: 二维最大池化：取每个滑动窗口内的最大值。
  en: '2-D max pooling: the largest value of each sliding window.'
signature: (input, kernel_size, stride=(), padding=0, dilation=1, ceil_mode=False)
paddle:
  api: paddle.nn.functional.max_pool2d
  signature: (x, kernel_size, stride=None, padding=0, return_mask=False, ceil_mode=False, data_format='NCHW', name=None)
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
    same_default: true
  - torch: padding
    paddle: padding
  - torch: dilation
    action: rewrite
  - torch: ceil_mode
    paddle: ceil_mode
  - paddle: return_mask
    note:
      zh: 是否同时返回各最大值的位置。
      en: Whether the position of each maximum is returned too.
  - paddle: data_format
examples:
  - for: [dilation]
    note:
      zh: 沿每个空间维，先把各窗口要取的点排在一起，再做不重叠的池化。有 `padding` 时先用 `-inf` 补边。
      en: Along each spatial dimension, lay each window's points side by side, then pool without overlap. With `padding`, pad with `-inf` first.
    setup: x = torch.randn(1, 1, 6, 6)
    torch: result = torch.max_pool2d(x, 2, stride=1, dilation=2)
    paddle: |-
      kernel_size, stride, dilation = 2, 1, 2
      picked = x
      for axis in range(2, x.ndim):
          starts = paddle.arange(0, x.shape[axis] - dilation * (kernel_size - 1), stride)
          index = starts[:, None] + paddle.arange(kernel_size) * dilation
          picked = paddle.index_select(picked, index.flatten(), axis)
      result = paddle.nn.functional.max_pool2d(picked, kernel_size)
caveats:
  - shared: ceil_mode_extra_window
    example:
      setup: x = torch.arange(9.0).reshape(1, 1, 3, 3)
      torch: result = torch.max_pool2d(x, 2, stride=2, padding=1, ceil_mode=True)
      paddle: result = paddle.nn.functional.max_pool2d(x, 2, stride=2, padding=1, ceil_mode=True)
  - shared: max_pool_of_nan
    example:
      setup: x = torch.tensor([float('nan'), 1.0]).repeat(1, 1, 2, 1)
      torch: result = torch.max_pool2d(x, 2)
      paddle: result = paddle.nn.functional.max_pool2d(x, 2)
  - shared: unbatched_input
    fix:
      call: unbatched(callee, ndim=3)
    example:
      setup: x = torch.ones(2, 4, 4)
      torch: result = torch.max_pool2d(x, 2)
      paddle: result = paddle.nn.functional.max_pool2d(x, 2)
