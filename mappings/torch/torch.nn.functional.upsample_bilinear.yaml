api: torch.nn.functional.upsample_bilinear
description:
  zh: 对齐四角的双线性插值缩放，已弃用。
  en: Resizes by bilinear interpolation with aligned corners; deprecated.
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
    set: "'bilinear'"
  - paddle: align_corners
    note:
      zh: 是否让输入和输出四角像素的中心对齐；否则对齐的是它们的外边缘。
      en: Whether the centres of the corner pixels of input and output line up, rather than their outer edges.
    set: 'True'
  - paddle: align_mode
    note:
      zh: 线性插值时如何换算坐标；默认的 0 与 PyTorch 相同。
      en: How linear interpolation maps coordinates; the default, 0, is PyTorch's way.
  - paddle: data_format
examples:
  - setup: x = torch.arange(4.0).reshape(1, 1, 2, 2)
    torch: result = torch.nn.functional.upsample_bilinear(x, scale_factor=2)
    paddle: result = paddle.nn.functional.upsample(x, scale_factor=2, mode='bilinear', align_corners=True)
caveats:
  - shared: single_integer_size
    fix:
      arguments:
        size: '[size] * 2'
    example:
      setup: x = torch.arange(4.0).reshape(1, 1, 2, 2)
      torch: result = torch.nn.functional.upsample_bilinear(x, size=3)
      paddle: result = paddle.nn.functional.upsample(x, size=3, mode='bilinear', align_corners=True)
  - shared: interpolation_of_bytes
    example:
      setup: x = torch.tensor([[[[200, 100]]]], dtype=torch.uint8)
      torch: result = torch.nn.functional.upsample_bilinear(x, size=[2, 4])
      paddle: result = paddle.nn.functional.upsample(x, size=[2, 4], mode='bilinear', align_corners=True)
  - shared: interpolation_of_doubles
    example:
      setup: x = torch.tensor([[[[-6.35, 0.4, -6.34, -4.95], [-5.24, 3.08, -5.36, -0.2]]]], dtype=torch.float64)
      torch: result = torch.nn.functional.upsample_bilinear(x, scale_factor=1.7)
      paddle: result = paddle.nn.functional.upsample(x, scale_factor=1.7, mode='bilinear', align_corners=True)
