api: torch.nn.functional.max_pool2d_with_indices
description:
  zh: 二维最大池化，总是同时返回最大值和它们的位置。
  en: 2-D max pooling that always returns both the maxima and their positions.
signature: (input, kernel_size, stride=None, padding=0, dilation=1, ceil_mode=False, return_indices=False)
paddle:
  api: paddle.nn.functional.max_pool2d
  signature: (x, kernel_size, stride=None, padding=0, return_mask=False, ceil_mode=False, data_format='NCHW', name=None)
recipe: "(lambda values, indices: (values, indices.astype('int64')))(*paddle.nn.functional.max_pool2d(input, kernel_size, stride, padding, return_mask=True, ceil_mode=ceil_mode)) if dilation == 1 else ..."
by_keyword: true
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
  - torch: dilation
    action: unsupported
    note:
      zh: 窗口内元素的间距。只需要最大值而不要位置时，可按 `torch.nn.functional.max_pool2d` 改写。
      en: The spacing within the window. Where the maxima are needed without their positions, rewrite as for `torch.nn.functional.max_pool2d`.
  - torch: ceil_mode
    paddle: ceil_mode
  - torch: return_indices
    paddle: return_mask
    set: True
    differs: usage
    note:
      zh: 是否返回最大值的位置；PyTorch 在这里不理会它，总会返回，所以原来传的 `False` 也要改为 `True`。
      en: Whether the positions are returned; PyTorch ignores it here, and always returns them, so change a `False` to `True` too.
  - paddle: data_format
returns:
  action: rewrite
  note:
    zh: 两边都返回最大值和位置，但位置在 PyTorch 中是 int64，在 Paddle 中是 int32。
    en: Both return the maxima and their positions, but the positions are int64 in PyTorch and int32 in Paddle.
examples:
  - for: [return_indices, returns]
    setup: x = torch.randn(1, 1, 4, 4)
    torch: result = torch.nn.functional.max_pool2d_with_indices(x, 2)
    paddle: |-
      values, indices = paddle.nn.functional.max_pool2d(x, 2, return_mask=True)
      result = values, indices.astype('int64')
caveats:
  - shared: ceil_mode_extra_window
    example:
      setup: x = torch.arange(9.0).reshape(1, 1, 3, 3)
      torch: result = torch.nn.functional.max_pool2d_with_indices(x, 2, 2, 1, ceil_mode=True)[0]
      paddle: result = paddle.nn.functional.max_pool2d(x, 2, 2, 1, return_mask=True, ceil_mode=True)[0]
  - shared: max_pool_of_nan
    example:
      setup: x = torch.tensor([1.0, float('nan')]).repeat(1, 1, 2, 1)
      torch: result = torch.nn.functional.max_pool2d_with_indices(x, 2)
      paddle: |-
        values, indices = paddle.nn.functional.max_pool2d(x, 2, return_mask=True)
        result = values, indices.astype('int64')
  - shared: unbatched_input
    fix:
      call: unbatched(callee, ndim=3)
    example:
      setup: x = torch.randn(2, 4, 4)
      torch: result = torch.nn.functional.max_pool2d_with_indices(x, 2)
      paddle: result = paddle.nn.functional.max_pool2d(x, 2, return_mask=True)
