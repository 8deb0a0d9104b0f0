api: torch.max_pool1d_with_indices
description:
  zh: 一维最大池化，总是同时返回最大值和它们的位置。
  en: 1-D max pooling that always returns both the maxima and their positions.
signature: (input, kernel_size, stride=(), padding=0, dilation=1, ceil_mode=False)
recipe: "(lambda values, indices: (values, indices.astype('int64')))(*paddle.nn.functional.max_pool1d(input, kernel_size, stride or None, padding, True, ceil_mode))"
prose:
  zh: 调用 `max_pool1d` 时传入 `return_mask=True`，再把返回的 int32 下标转成 int64。其余参数的转写方式见 `torch.nn.functional.max_pool1d`。
  en: Call `max_pool1d` with `return_mask=True`, and cast the int32 indices to int64. For the other arguments see `torch.nn.functional.max_pool1d`.
examples:
  - setup: x = torch.randn(1, 1, 4)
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
    remedy: result = paddle.nn.functional.max_pool1d(x, 2, 2, 1, return_mask=True, ceil_mode=True)[0][..., :-1]
