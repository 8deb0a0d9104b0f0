api: torch.nn.Upsample
description:
  zh: 用插值把特征图缩放到指定尺寸或倍数的层。
  en: A layer that resizes feature maps to a given size, or by a given factor, through interpolation.
signature: (size=None, scale_factor=None, mode='nearest', align_corners=None, recompute_scale_factor=None)
headline: [size]
paddle:
  api: paddle.nn.Upsample
  signature: (size=None, scale_factor=None, mode='nearest', align_corners=False, align_mode=0, data_format=None, recompute_scale_factor=None, name=None)
by_keyword: true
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
  - torch: mode
    paddle: mode
    note:
      zh: 插值方式，如 `'nearest'`、`'bilinear'`、`'bicubic'` 或 `'area'`。
      en: How to interpolate, such as `'nearest'`, `'bilinear'`, `'bicubic'` or `'area'`.
  - torch: align_corners
    paddle: align_corners
    same_default: true
    note:
      zh: 是否让输入和输出四角像素的中心对齐；否则对齐的是它们的外边缘。
      en: Whether the centres of the corner pixels of input and output line up, rather than their outer edges.
  - torch: recompute_scale_factor
    paddle: recompute_scale_factor
    note:
      zh: 是否按取整后的输出尺寸重新计算倍数，再用它取样。
      en: Whether the factor used for sampling is recomputed from the rounded output size.
  - paddle: align_mode
    note:
      zh: 线性插值时如何换算坐标；默认的 0 与 PyTorch 相同。
      en: How linear interpolation maps coordinates; the default, 0, is PyTorch's way.
  - paddle: data_format
examples:
  - setup: x = torch.arange(4.0).reshape(1, 1, 2, 2)
    torch: result = torch.nn.Upsample(scale_factor=2, mode='bilinear', align_corners=True)(x)
    paddle: result = paddle.nn.Upsample(scale_factor=2, mode='bilinear', align_corners=True)(x)
caveats:
  - shared: interpolation_to_length_one
    fix:
      call: UpsampleLikeTorch
    example:
      setup: x = torch.arange(8.0).reshape(1, 1, 2, 4)
      torch: result = torch.nn.Upsample(size=[1, 2], mode='bilinear')(x)
      paddle: result = paddle.nn.Upsample(size=[1, 2], mode='bilinear')(x)
  - shared: unchanged_length_sampling
    example:
      setup: x = torch.arange(8.0).reshape(1, 1, 2, 4)
      torch: result = torch.nn.Upsample(scale_factor=1.3)(x)
      paddle: result = paddle.nn.Upsample(scale_factor=1.3)(x)
    remedy: result = paddle.nn.Upsample(scale_factor=[1.0, 1.3])(x)
  - shared: single_integer_size
    if: isinstance(size, int) and mode != 'area'
    fix:
      call: UpsampleLikeTorch
    example:
      setup: x = torch.arange(4.0).reshape(1, 1, 2, 2)
      torch: result = torch.nn.Upsample(size=3)(x)
      paddle: result = paddle.nn.Upsample(size=3)(x)
  - shared: nearest_3d_input
    if: mode == 'nearest' and forward[0].ndim == 3
    fix:
      call: UpsampleLikeTorch
    example:
      setup: x = torch.arange(3.0).reshape(1, 1, 3)
      torch: result = torch.nn.Upsample(scale_factor=2)(x)
      paddle: result = paddle.nn.Upsample(scale_factor=2)(x)
  - shared: explicit_none_align_corners
    example:
      setup: x = torch.arange(4.0).reshape(1, 1, 2, 2)
      torch: result = torch.nn.Upsample(scale_factor=2, align_corners=None)(x)
      paddle: result = paddle.nn.Upsample(scale_factor=2, align_corners=None)(x)
  - shared: area_with_scale_factor
    fix:
      call: UpsampleLikeTorch
    example:
      setup: x = torch.arange(8.0).reshape(1, 1, 2, 4)
      torch: result = torch.nn.Upsample(scale_factor=0.5, mode='area')(x)
      paddle: result = paddle.nn.Upsample(scale_factor=0.5, mode='area')(x)
  - shared: nearest_exact_mode
    fix:
      call: UpsampleLikeTorch
    example:
      setup: x = torch.arange(8.0).reshape(1, 1, 2, 4)
      torch: result = torch.nn.Upsample(size=[3, 3], mode='nearest-exact')(x)
      paddle: result = paddle.nn.Upsample(size=[3, 3], mode='nearest-exact')(x)
  - note:
      zh: 在 `'bilinear'` 或 `'bicubic'` 模式下用 `scale_factor` 把某一维缩到长度 1 时，Paddle 取第一行或第一列，PyTorch 则在更靠里的位置采样。
      en: When `scale_factor` shrinks a dimension to length 1 in `'bilinear'` or `'bicubic'` mode, Paddle takes its first row or column, and PyTorch samples further in.
    if: mode in ('bilinear', 'bicubic') and not align_corners and scale_factor is not None and any(factor < 1 for factor in (scale_factor if isinstance(scale_factor, (list, tuple)) else [scale_factor]))
    fix:
      call: UpsampleLikeTorch
    example:
      setup: x = torch.arange(8.0).reshape(1, 1, 2, 4)
      torch: result = torch.nn.Upsample(scale_factor=0.5, mode='bilinear')(x)
      paddle: result = paddle.nn.Upsample(scale_factor=0.5, mode='bilinear')(x)
  - shared: missing_interpolation_modes
    example:
      setup: x = torch.arange(8.0).reshape(1, 1, 2, 4)
      torch: result = torch.nn.Upsample(size=[1, 2], mode='inter-area')(x)
      paddle: result = paddle.nn.Upsample(size=[1, 2], mode='inter-area')(x)
  - shared: interpolation_of_doubles
    if: mode in ('linear', 'bilinear', 'trilinear', 'bicubic')
    example:
      setup: x = torch.tensor([[[[-3.5, 1.5]]]], dtype=torch.float64)
      torch: result = torch.nn.Upsample(size=[1, 4], mode='bicubic', align_corners=True)(x)
      paddle: result = paddle.nn.Upsample(size=[1, 4], mode='bicubic', align_corners=True)(x)
  - shared: interpolation_of_bytes
    if: mode == 'bilinear'
    example:
      setup: x = torch.tensor([[[[200, 100]]]], dtype=torch.uint8)
      torch: result = torch.nn.Upsample(size=[2, 4], mode='bilinear', align_corners=True)(x)
      paddle: result = paddle.nn.Upsample(size=[2, 4], mode='bilinear', align_corners=True)(x)
  - shared: interpolation_of_infinity
    example:
      setup: x = torch.tensor([[[[float('inf')], [1.5]]]])
      torch: result = torch.nn.Upsample(size=[2, 3], mode='bilinear')(x)
      paddle: result = paddle.nn.Upsample(size=[2, 3], mode='bilinear')(x)
