api: torch.max_pool1d_with_indices
description:
  zh: 一维最大池化，总是同时返回最大值和它们的位置。
  en: 1-D max pooling that always returns both the maxima and their positions.
signature: (input, kernel_size, stride=(), padding=0, dilation=1, ceil_mode=False)
paddle:
  api: paddle.nn.functional.max_pool1d
  signature: (x, kernel_size, stride=None, padding=0, return_mask=False, ceil_mode=False, name=None)
recipe: "(lambda values, indices: (values, indices.astype('int64')))(*paddle.nn.functional.max_pool1d(input, kernel_size, stride or None, padding, True, ceil_mode))"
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
    note:
      zh: 窗口的步长，默认等于窗口大小。
      en: The window's step, by default its size.
  - torch: padding
    paddle: padding
  - torch: dilation
    action: unsupported
    note:
      zh: 窗口内元素的间距。只需要最大值而不要位置时，可按 `torch.nn.functional.max_pool1d` 改写。
      en: The spacing within the window. Where the maxima are needed without their positions, rewrite as for `torch.nn.functional.max_pool1d`.
  - torch: ceil_mode
    paddle: ceil_mode
  - paddle: return_mask
    set: True
    note:
      zh: 是否同时返回最大值的位置。
      en: Whether the positions of the maxima are returned too.
returns:
  action: rewrite
  note:
    zh: 两边都返回最大值和位置，但位置在 PyTorch 中是 int64，在 Paddle 中是 int32。
    en: Both return the maxima and their positions, but the positions are int64 in PyTorch and int32 in Paddle.
examples:
  - for: [returns]
    setup: x = torch.randn(1, 1, 4)
    torch: result = torch.max_pool1d_with_indices(x, 2)
    paddle: |-
      values, indices = paddle.nn.functional.max_pool1d(x, 2, return_mask=True)
      result = values, indices.astype('int64')
caveats:
  - shared: ceil_mode_extra_window
    example:
      setup: x = torch.arange(3.0).reshape(1, 1, 3)
      torch: result = torch.max_pool1d_with_indices(x, 2, 2, 1, ceil_mode=True)[0]
      paddle: result = paddle.nn.functional.max_pool1d(x, 2, 2, 1, return_mask=True, ceil_mode=True)[0]
  - shared: max_pool_of_nan
    example:
      setup: x = torch.tensor([1.0, float('nan')]).repeat(1, 1, 1)
      torch: result = torch.max_pool1d_with_indices(x, 2)
      paddle: |-
        values, indices = paddle.nn.functional.max_pool1d(x, 2, return_mask=True)
        result = values, indices.astype('int64')
  - shared: unbatched_input
    fix:
      call: unbatched(callee, ndim=2)
    example:
      setup: x = torch.randn(2, 4)
      torch: result = torch.max_pool1d_with_indices(x, 2)
      paddle: result = paddle.nn.functional.max_pool1d(x, 2, return_mask=True)
