api: torch.nn.functional.pixel_unshuffle
description:
  zh: 把空间维上的元素重排到通道中：`(N, C, H * r, W * r)` 变为 `(N, C * r * r, H, W)`。
  en: 'Moves elements from space into channels: `(N, C, H * r, W * r)` becomes `(N, C * r * r, H, W)`.'
signature: (input, downscale_factor)
paddle:
  api: paddle.nn.functional.pixel_unshuffle
  signature: (x, downscale_factor, data_format='NCHW', name=None)
params:
  - torch: input
    paddle: x
    note:
      zh: 高和宽都能被 `r` 整除的特征图。
      en: Feature maps whose height and width `r` divides.
  - torch: downscale_factor
    paddle: downscale_factor
    note:
      zh: 高和宽缩小的倍数 `r`。
      en: The factor `r` by which height and width shrink.
  - paddle: data_format
caveats:
  - shared: only_4d_input
    if: input.ndim != 4
    fix:
      call: with_any_batch_shape(callee)
    example:
      setup: x = torch.ones(1, 2, 2)
      torch: result = torch.nn.functional.pixel_unshuffle(x, 2)
      paddle: result = paddle.nn.functional.pixel_unshuffle(x, 2)
  - shared: pixel_unshuffle_of_empty
    example:
      setup: x = torch.zeros(0, 1, 2, 2)
      torch: result = torch.nn.functional.pixel_unshuffle(x, 2)
      paddle: result = paddle.nn.functional.pixel_unshuffle(x, 2)
