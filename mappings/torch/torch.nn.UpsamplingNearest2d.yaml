api: torch.nn.UpsamplingNearest2d
description:
  zh: 用最近邻插值缩放图像的层。
  en: A layer that resizes images by nearest-neighbour interpolation.
signature: (size=None, scale_factor=None)
headline: [size]
paddle:
  api: paddle.nn.UpsamplingNearest2d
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
older:
  - paddle:
      api: paddle.nn.UpsamplingNearest2D
caveats:
  - shared: unchanged_length_sampling
    example:
      setup: x = torch.arange(8.0).reshape(1, 1, 2, 4)
      torch: result = torch.nn.UpsamplingNearest2d(scale_factor=1.3)(x)
      paddle: result = paddle.nn.UpsamplingNearest2d(scale_factor=1.3)(x)
    remedy: result = paddle.nn.UpsamplingNearest2d(scale_factor=[1.0, 1.3])(x)
  - shared: nearest_3d_input
    inputs: [unbatched]
    fix:
      call: UpsampleLikeTorch
    example:
      setup: x = torch.arange(3.0).reshape(1, 1, 3)
      torch: result = torch.nn.UpsamplingNearest2d(scale_factor=2)(x)
      paddle: result = paddle.nn.UpsamplingNearest2d(scale_factor=2)(x)
