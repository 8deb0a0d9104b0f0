api: torch.nn.PixelUnshuffle
description:
  zh: 把空间维上的元素重排到通道中：`(N, C, H * r, W * r)` 变为 `(N, C * r * r, H, W)`。
  en: 'Moves elements from space into channels: `(N, C, H * r, W * r)` becomes `(N, C * r * r, H, W)`.'
signature: (downscale_factor)
paddle:
  api: paddle.nn.PixelUnshuffle
  signature: (downscale_factor, data_format='NCHW', name=None)
params:
  - torch: downscale_factor
    paddle: downscale_factor
    note:
      zh: 高和宽缩小的倍数 `r`。
      en: The factor `r` by which height and width shrink.
  - paddle: data_format
probe:
  calls:
    - torch.nn.PixelUnshuffle(2)(sample(1, 1, 4, 4))
caveats:
  - shared: only_4d_input
    inputs: [unbatched, batched]
    fix:
      call: with_any_batch_shape(callee)
    example:
      setup: x = torch.ones(1, 2, 2)
      torch: result = torch.nn.PixelUnshuffle(2)(x)
      paddle: result = paddle.nn.PixelUnshuffle(2)(x)
  - shared: pixel_unshuffle_of_empty
    example:
      setup: x = torch.zeros(0, 1, 2, 2)
      torch: result = torch.nn.PixelUnshuffle(2)(x).flatten(2)
      paddle: result = paddle.nn.PixelUnshuffle(2)(x).flatten(2)
