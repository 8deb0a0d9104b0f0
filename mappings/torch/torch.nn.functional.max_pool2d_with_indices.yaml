api: torch.nn.functional.max_pool2d_with_indices
description:
  zh: 二维最大池化，总是同时返回最大值和它们的位置。
  en: 2-D max pooling that always returns both the maxima and their positions.
signature: (input, kernel_size, stride=None, padding=0, dilation=1, ceil_mode=False, return_indices=False)
paddle:
  api: paddle.nn.functional.max_pool2d
  signature: (x, kernel_size, stride=None, padding=0, return_mask=False, ceil_mode=False, data_format='NCHW', name=None)
recipe: "(lambda values, indices: (values, indices.astype('int64')))(*paddle.nn.functional.max_pool2d(input, kernel_size, stride, padding, return_mask=True, ceil_mode=ceil_mode)) if dilation == 1 else ..."
composite: true
prose:
  zh: 调用 `max_pool2d` 时传入 `return_mask=True`，再把返回的 int32 下标转成 int64。其余参数的转写方式见 `torch.nn.functional.max_pool2d`。
  en: Call `max_pool2d` with `return_mask=True`, and cast the int32 indices to int64. For the other arguments see `torch.nn.functional.max_pool2d`.
examples:
  - setup: x = torch.randn(1, 1, 4, 4)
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
    remedy: result = paddle.nn.functional.max_pool2d(x, 2, 2, 1, return_mask=True, ceil_mode=True)[0][..., :-1, :-1]
