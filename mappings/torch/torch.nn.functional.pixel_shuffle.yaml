api: torch.nn.functional.pixel_shuffle
description:
  zh: 把通道中的元素重排到空间维上：`(N, C * r * r, H, W)` 变为 `(N, C, H * r, W * r)`。
  en: 'Moves elements from channels into space: `(N, C * r * r, H, W)` becomes `(N, C, H * r, W * r)`.'
signature: (input, upscale_factor)
paddle:
  api: paddle.nn.functional.pixel_shuffle
  signature: (x, upscale_factor, data_format='NCHW', name=None)
params:
  - torch: input
    paddle: x
    note:
      zh: 通道数能被 `r * r` 整除的特征图。
      en: Feature maps whose number of channels `r * r` divides.
  - torch: upscale_factor
    paddle: upscale_factor
    note:
      zh: 高和宽放大的倍数 `r`。
      en: The factor `r` by which height and width grow.
  - paddle: data_format
caveats:
  - shared: only_4d_input
    if: input.ndim != 4
    fix:
      call: with_any_batch_shape(callee)
    example:
      setup: x = torch.ones(4, 1, 1)
      torch: result = torch.nn.functional.pixel_shuffle(x, 2)
      paddle: result = paddle.nn.functional.pixel_shuffle(x, 2)
