api: torch.nn.functional.max_pool1d
description:
  zh: 一维最大池化：取每个滑动窗口内的最大值。
  en: '1-D max pooling: the largest value of each sliding window.'
signature: (input, kernel_size, stride=None, padding=0, dilation=1, ceil_mode=False, return_indices=False)
paddle:
  api: paddle.nn.functional.max_pool1d
  signature: (x, kernel_size, stride=None, padding=0, return_mask=False, ceil_mode=False, name=None)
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
  - torch: padding
    paddle: padding
  - torch: dilation
    action: rewrite
  - torch: ceil_mode
    paddle: ceil_mode
  - torch: return_indices
    paddle: return_mask
examples:
  - for: [dilation]
    note:
      zh: 先把各窗口要取的点排在一起，再做不重叠的池化。有 `padding` 时先用 `-inf` 补边。
      en: Lay each window's points side by side, then pool without overlap. With `padding`, pad with `-inf` first.
    setup: x = torch.randn(1, 1, 6)
    torch: result = torch.nn.functional.max_pool1d(x, 2, stride=1, dilation=2)
    paddle: |-
      kernel_size, stride, dilation = 2, 1, 2
      starts = paddle.arange(0, x.shape[2] - dilation * (kernel_size - 1), stride)
      index = starts[:, None] + paddle.arange(kernel_size) * dilation
      picked = paddle.index_select(x, index.flatten(), 2)
      result = paddle.nn.functional.max_pool1d(picked, kernel_size)
caveats:
  - shared: ceil_mode_extra_window
    example:
      setup: x = torch.arange(3.0).reshape(1, 1, 3)
      torch: result = torch.nn.functional.max_pool1d(x, 2, stride=2, padding=1, ceil_mode=True)
      paddle: result = paddle.nn.functional.max_pool1d(x, 2, stride=2, padding=1, ceil_mode=True)
  - shared: int32_pool_indices
    example:
      setup: x = torch.randn(1, 1, 4)
      torch: |-
        values, indices = torch.nn.functional.max_pool1d(x, 2, return_indices=True)
        result = indices
      paddle: |-
        values, indices = paddle.nn.functional.max_pool1d(x, 2, return_mask=True)
        result = indices
  - shared: max_pool_of_nan
    example:
      setup: x = torch.tensor([float('nan'), 1.0]).repeat(1, 1, 1)
      torch: result = torch.nn.functional.max_pool1d(x, 2)
      paddle: result = paddle.nn.functional.max_pool1d(x, 2)
  - shared: unbatched_input
    fix:
      call: unbatched(callee, ndim=2)
    example:
      setup: x = torch.ones(2, 4)
      torch: result = torch.nn.functional.max_pool1d(x, 2)
      paddle: result = paddle.nn.functional.max_pool1d(x, 2)
