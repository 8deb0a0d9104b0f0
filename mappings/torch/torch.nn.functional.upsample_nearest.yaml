api: torch.nn.functional.upsample_nearest
description:
  zh: 最近邻插值缩放，已弃用。
  en: Resizes by nearest-neighbour interpolation; deprecated.
signature: (input, size=None, scale_factor=None)
headline: [size]
paddle:
  api: paddle.nn.functional.upsample
  signature: (x, size=None, scale_factor=None, mode='nearest', align_corners=False, align_mode=0, data_format=None, name=None)
params:
  - torch: input
    paddle: x
    note:
      zh: 要缩放的特征图，前两维是批量和通道。
      en: The feature maps to resize, with batch and channels first.
  - torch: size
    paddle: size
    note:
      zh: 输出的空间尺寸，与 `scale_factor` 二选一。
      en: The output's spatial size; give this or `scale_factor`.
  - torch: scale_factor
    paddle: scale_factor
    note:
      zh: 各空间维缩放的倍数。
      en: The factor by which each spatial dimension is scaled.
  - paddle: mode
    note:
      zh: 插值方式，如 `'nearest'`、`'bilinear'`、`'bicubic'` 或 `'area'`。
      en: How to interpolate, such as `'nearest'`, `'bilinear'`, `'bicubic'` or `'area'`.
  - paddle: align_corners
    note:
      zh: 是否让输入和输出四角像素的中心对齐；否则对齐的是它们的外边缘。
      en: Whether the centres of the corner pixels of input and output line up, rather than their outer edges.
  - paddle: align_mode
    note:
      zh: 线性插值时如何换算坐标；默认的 0 与 PyTorch 相同。
      en: How linear interpolation maps coordinates; the default, 0, is PyTorch's way.
  - paddle: data_format
examples:
  - setup: x = torch.arange(4.0).reshape(1, 1, 2, 2)
    torch: result = torch.nn.functional.upsample_nearest(x, scale_factor=2)
    paddle: result = paddle.nn.functional.upsample(x, scale_factor=2)
caveats:
  - shared: unchanged_length_sampling
    example:
      setup: x = torch.arange(8.0).reshape(1, 1, 2, 4)
      torch: result = torch.nn.functional.upsample_nearest(x, scale_factor=1.3)
      paddle: result = paddle.nn.functional.upsample(x, scale_factor=1.3)
    remedy: result = paddle.nn.functional.upsample(x, scale_factor=[1.0, 1.3])
  - shared: single_integer_size
    fix:
      arguments:
        size: '[size] * (input.ndim - 2)'
    example:
      setup: x = torch.arange(4.0).reshape(1, 1, 2, 2)
      torch: result = torch.nn.functional.upsample_nearest(x, size=3)
      paddle: result = paddle.nn.functional.upsample(x, size=3)
  - shared: nearest_3d_input
    if: input.ndim == 3
    fix:
      call: upsample_like_torch
    example:
      setup: x = torch.arange(3.0).reshape(1, 1, 3)
      torch: result = torch.nn.functional.upsample_nearest(x, scale_factor=2)
      paddle: result = paddle.nn.functional.upsample(x, scale_factor=2)
