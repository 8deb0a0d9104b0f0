api: torch.nn.MaxPool1d
description:
  zh: 一维最大池化层：取每个滑动窗口内的最大值。
  en: 'A 1-D max pooling layer: the largest value of each sliding window.'
signature: (kernel_size, stride=None, padding=0, dilation=1, return_indices=False, ceil_mode=False)
paddle:
  api: paddle.nn.MaxPool1D
  signature: (kernel_size, stride=None, padding=0, return_mask=False, ceil_mode=False, name=None)
by_keyword: true
params:
  - torch: kernel_size
    paddle: kernel_size
  - torch: stride
    paddle: stride
  - torch: padding
    paddle: padding
  - torch: dilation
    action: rewrite
  - torch: return_indices
    paddle: return_mask
  - torch: ceil_mode
    paddle: ceil_mode
examples:
  - for: [dilation]
    note:
      zh: 先把各窗口要取的点排在一起，再做不重叠的池化。有 `padding` 时先用 `-inf` 补边。
      en: Lay each window's points side by side, then pool without overlap. With `padding`, pad with `-inf` first.
    setup: x = torch.randn(1, 1, 6)
    torch: result = torch.nn.MaxPool1d(2, stride=1, dilation=2)(x)
    paddle: |-
      kernel_size, stride, dilation = 2, 1, 2
      starts = paddle.arange(0, x.shape[2] - dilation * (kernel_size - 1), stride)
      index = starts[:, None] + paddle.arange(kernel_size) * dilation
      picked = paddle.index_select(x, index.flatten(), 2)
      result = paddle.nn.MaxPool1D(kernel_size)(picked)
caveats:
  - shared: ceil_mode_extra_window
    example:
      setup: x = torch.arange(3.0).reshape(1, 1, 3)
      torch: result = torch.nn.MaxPool1d(2, stride=2, padding=1, ceil_mode=True)(x)
      paddle: result = paddle.nn.MaxPool1D(2, stride=2, padding=1, ceil_mode=True)(x)
  - shared: int32_pool_indices
    example:
      setup: x = torch.randn(1, 1, 4)
      torch: |-
        values, indices = torch.nn.MaxPool1d(2, return_indices=True)(x)
        result = indices
      paddle: |-
        values, indices = paddle.nn.MaxPool1D(2, return_mask=True)(x)
        result = indices
  - shared: max_pool_of_nan
    example:
      setup: x = torch.tensor([float('nan'), 1.0]).repeat(1, 1, 1)
      torch: result = torch.nn.MaxPool1d(2)(x)
      paddle: result = paddle.nn.MaxPool1D(2)(x)
  - shared: unbatched_input
    fix:
      call: unbatched(callee, ndim=2)
    example:
      setup: x = torch.ones(2, 4)
      torch: result = torch.nn.MaxPool1d(2)(x)
      paddle: result = paddle.nn.MaxPool1D(2)(x)
