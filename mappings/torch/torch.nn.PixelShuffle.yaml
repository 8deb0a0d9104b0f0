api: torch.nn.PixelShuffle
description:
  zh: 把通道中的元素重排到空间维上：`(N, C * r * r, H, W)` 变为 `(N, C, H * r, W * r)`。
  en: 'Moves elements from channels into space: `(N, C * r * r, H, W)` becomes `(N, C, H * r, W * r)`.'
signature: (upscale_factor)
paddle:
  api: paddle.nn.PixelShuffle
  signature: (upscale_factor, data_format='NCHW', name=None)
params:
  - torch: upscale_factor
    paddle: upscale_factor
    note:
      zh: 高和宽放大的倍数 `r`。
      en: The factor `r` by which height and width grow.
  - paddle: data_format
probe:
  calls:
    - torch.nn.PixelShuffle(2)(sample(1, 4, 1, 2))
caveats:
  - shared: only_4d_input
    inputs: [unbatched, batched]
    fix:
      call: with_any_batch_shape(callee)
    example:
      setup: x = torch.ones(4, 1, 1)
      torch: result = torch.nn.PixelShuffle(2)(x)
      paddle: result = paddle.nn.PixelShuffle(2)(x)
