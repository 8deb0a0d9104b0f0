api: torch.nn.UpsamplingBilinear2d
description:
  zh: 用对齐四角的双线性插值缩放图像的层。
  en: A layer that resizes images by bilinear interpolation with aligned corners.
signature: (size=None, scale_factor=None)
headline: [size]
paddle:
  api: paddle.nn.UpsamplingBilinear2d
  signature: (size=None, scale_factor=None, data_format='NCHW', name=None)
params:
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
  - paddle: data_format
examples:
  - setup: x = torch.tensor([[[[0.0, 3.0]]]])
    torch: result = torch.nn.UpsamplingBilinear2d(scale_factor=2)(x)
    paddle: result = paddle.nn.UpsamplingBilinear2d(scale_factor=2)(x)
older:
  - paddle:
      api: paddle.nn.UpsamplingBilinear2D
caveats:
  - shared: interpolation_of_bytes
    example:
      setup: x = torch.tensor([[[[200, 100]]]], dtype=torch.uint8)
      torch: result = torch.nn.UpsamplingBilinear2d(size=[2, 4])(x)
      paddle: result = paddle.nn.UpsamplingBilinear2d(size=[2, 4])(x)
