api: torch.nn.functional.interpolate
description:
  zh: 用插值把特征图缩放到指定的尺寸或倍数。
  en: Resizes feature maps to a given size, or by a given factor, through interpolation.
signature: (input, size=None, scale_factor=None, mode='nearest', align_corners=None, recompute_scale_factor=None, antialias=False)
headline: [size]
paddle:
  api: paddle.nn.functional.interpolate
  signature: (input, size=None, scale_factor=None, mode='nearest', align_corners=False, recompute_scale_factor=None, antialias=False)
params:
  - torch: input
    paddle: input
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
  - torch: antialias
    paddle: antialias
    note:
      zh: 缩小时是否先做低通滤波以抗锯齿。
      en: Whether to low-pass filter against aliasing when shrinking.
examples:
  - setup: x = torch.arange(4.0).reshape(1, 1, 2, 2)
    torch: result = torch.nn.functional.interpolate(x, scale_factor=2, mode='bilinear', align_corners=True)
    paddle: result = paddle.nn.functional.interpolate(x, scale_factor=2, mode='bilinear', align_corners=True)
older:
  - paddle:
      api: paddle.nn.functional.interpolate
      signature: (x, size=None, scale_factor=None, mode='nearest', align_corners=False, align_mode=0, data_format=None, name=None)
    params:
      - torch: input
        paddle: x
caveats:
  - shared: interpolation_to_length_one
    fix:
      call: interpolate_like_torch
    example:
      setup: x = torch.arange(8.0).reshape(1, 1, 2, 4)
      torch: result = torch.nn.functional.interpolate(x, size=[1, 2], mode='bilinear')
      paddle: result = paddle.nn.functional.interpolate(x, size=[1, 2], mode='bilinear')
  - shared: unchanged_length_sampling
    example:
      setup: x = torch.arange(8.0).reshape(1, 1, 2, 4)
      torch: result = torch.nn.functional.interpolate(x, scale_factor=1.3)
      paddle: result = paddle.nn.functional.interpolate(x, scale_factor=1.3)
    remedy: result = paddle.nn.functional.interpolate(x, scale_factor=[1.0, 1.3])
  - shared: single_integer_size
    if: isinstance(size, int) and mode != 'area'
    fix:
      arguments:
        size: "[size] * (2 if mode in ('bilinear', 'bicubic') else input.ndim - 2)"
    example:
      setup: x = torch.arange(4.0).reshape(1, 1, 2, 2)
      torch: result = torch.nn.functional.interpolate(x, size=3)
      paddle: result = paddle.nn.functional.interpolate(x, size=3)
  - shared: nearest_3d_input
    if: mode == 'nearest' and input.ndim == 3
    fix:
      call: interpolate_like_torch
    example:
      setup: x = torch.arange(3.0).reshape(1, 1, 3)
      torch: result = torch.nn.functional.interpolate(x, scale_factor=2)
      paddle: result = paddle.nn.functional.interpolate(x, scale_factor=2)
  - shared: explicit_none_align_corners
    example:
      setup: x = torch.arange(4.0).reshape(1, 1, 2, 2)
      torch: result = torch.nn.functional.interpolate(x, scale_factor=2, align_corners=None)
      paddle: result = paddle.nn.functional.interpolate(x, scale_factor=2, align_corners=None)
  - shared: area_with_scale_factor
    fix:
      call: interpolate_like_torch
    example:
      setup: x = torch.arange(8.0).reshape(1, 1, 2, 4)
      torch: result = torch.nn.functional.interpolate(x, scale_factor=0.5, mode='area')
      paddle: result = paddle.nn.functional.interpolate(x, scale_factor=0.5, mode='area')
  - shared: nearest_exact_mode
    fix:
      call: interpolate_like_torch
    example:
      setup: x = torch.arange(8.0).reshape(1, 1, 2, 4)
      torch: result = torch.nn.functional.interpolate(x, size=[3, 3], mode='nearest-exact')
      paddle: result = paddle.nn.functional.interpolate(x, size=[3, 3], mode='nearest-exact')
  - note:
      zh: 在 `'bilinear'` 或 `'bicubic'` 模式下用 `scale_factor` 把某一维缩到长度 1 时，Paddle 取第一行或第一列，PyTorch 则在更靠里的位置采样。
      en: When `scale_factor` shrinks a dimension to length 1 in `'bilinear'` or `'bicubic'` mode, Paddle takes its first row or column, and PyTorch samples further in.
    if: mode in ('bilinear', 'bicubic') and not align_corners and size is None and scale_factor is not None and any(factor < 1 for factor in (scale_factor if isinstance(scale_factor, (list, tuple)) else [scale_factor])) and 1 in np.floor(np.multiply(input.shape[2:], scale_factor))
    fix:
      call: interpolate_like_torch
    example:
      setup: x = torch.arange(8.0).reshape(1, 1, 2, 4)
      torch: result = torch.nn.functional.interpolate(x, scale_factor=0.5, mode='bilinear')
      paddle: result = paddle.nn.functional.interpolate(x, scale_factor=0.5, mode='bilinear')
  - shared: missing_interpolation_modes
    example:
      setup: x = torch.arange(8.0).reshape(1, 1, 2, 4)
      torch: result = torch.nn.functional.interpolate(x, size=[1, 2], mode='inter-area')
      paddle: result = paddle.nn.functional.interpolate(x, size=[1, 2], mode='inter-area')
  - shared: interpolation_of_doubles
    if: mode in ('linear', 'bilinear', 'trilinear', 'bicubic')
    example:
      setup: x = torch.tensor([[[[-3.5, 1.5]]]], dtype=torch.float64)
      torch: result = torch.nn.functional.interpolate(x, size=[1, 4], mode='bicubic', align_corners=True)
      paddle: result = paddle.nn.functional.interpolate(x, size=[1, 4], mode='bicubic', align_corners=True)
  - shared: interpolation_of_bytes
    if: mode == 'bilinear'
    example:
      setup: x = torch.tensor([[[[200, 100]]]], dtype=torch.uint8)
      torch: result = torch.nn.functional.interpolate(x, size=[2, 4], mode='bilinear', align_corners=True)
      paddle: result = paddle.nn.functional.interpolate(x, size=[2, 4], mode='bilinear', align_corners=True)
  - shared: interpolation_of_infinity
    example:
      setup: x = torch.tensor([[[[float('inf')], [1.5]]]])
      torch: result = torch.nn.functional.interpolate(x, size=[2, 3], mode='bilinear')
      paddle: result = paddle.nn.functional.interpolate(x, size=[2, 3], mode='bilinear')
