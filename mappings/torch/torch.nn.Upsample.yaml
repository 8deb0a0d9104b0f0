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
    note:
      zh: "`'bilinear'` 或 `'bicubic'` 且不对齐四角时，若 `size` 的某一项为 1，PyTorch 取该维正中的值，Paddle 取第一行或第一列。双线性插值可以补一个长度为 1 的空间维度，改用 `'trilinear'`。"
      en: With `'bilinear'` or `'bicubic'` and corners not aligned, where `size` holds a 1, PyTorch takes the middle of that dimension and Paddle its first row or column. For bilinear, add a spatial dimension of length 1 and use `'trilinear'`.
    example:
      setup: x = torch.arange(8.0).reshape(1, 1, 2, 4)
      torch: result = torch.nn.Upsample(size=[1, 2], mode='bilinear')(x)
      paddle: result = paddle.nn.Upsample(size=[1, 2], mode='bilinear')(x)
    remedy: result = paddle.nn.Upsample(size=[1, 1, 2], mode='trilinear')(x.unsqueeze(2)).squeeze(2)
  - shared: unchanged_length_sampling
    example:
      setup: x = torch.arange(8.0).reshape(1, 1, 2, 4)
      torch: result = torch.nn.Upsample(scale_factor=1.3)(x)
      paddle: result = paddle.nn.Upsample(scale_factor=1.3)(x)
    remedy: result = paddle.nn.Upsample(scale_factor=[1.0, 1.3])(x)
  - shared: single_integer_size
    if: isinstance(size, int) and mode != 'area'
    example:
      setup: x = torch.arange(4.0).reshape(1, 1, 2, 2)
      torch: result = torch.nn.Upsample(size=3)(x)
      paddle: result = paddle.nn.Upsample(size=3)(x)
    remedy: result = paddle.nn.Upsample(size=[3, 3])(x)
  - shared: nearest_3d_input
    if: mode == 'nearest'
    inputs: [later-use]
    example:
      setup: x = torch.arange(3.0).reshape(1, 1, 3)
      torch: result = torch.nn.Upsample(scale_factor=2)(x)
      paddle: result = paddle.nn.Upsample(scale_factor=2)(x)
    remedy: result = paddle.nn.Upsample(scale_factor=[1, 2])(x.unsqueeze(2)).squeeze(2)
  - shared: explicit_none_align_corners
    example:
      setup: x = torch.arange(4.0).reshape(1, 1, 2, 2)
      torch: result = torch.nn.Upsample(scale_factor=2, align_corners=None)(x)
      paddle: result = paddle.nn.Upsample(scale_factor=2, align_corners=None)(x)
    remedy: result = paddle.nn.Upsample(scale_factor=2, align_corners=False)(x)
  - shared: area_with_scale_factor
    example:
      setup: x = torch.arange(8.0).reshape(1, 1, 2, 4)
      torch: result = torch.nn.Upsample(scale_factor=0.5, mode='area')(x)
      paddle: result = paddle.nn.Upsample(scale_factor=0.5, mode='area')(x)
    remedy: |-
      size = [int(length * 0.5) for length in x.shape[2:]]
      result = paddle.nn.Upsample(size=size, mode='area')(x)
  - shared: nearest_exact_mode
    example:
      setup: x = torch.arange(8.0).reshape(1, 1, 2, 4)
      torch: result = torch.nn.Upsample(size=[3, 3], mode='nearest-exact')(x)
      paddle: result = paddle.nn.Upsample(size=[3, 3], mode='nearest-exact')(x)
    remedy: |-
      result = x
      for axis, length in enumerate([3, 3], start=2):
          index = (2 * paddle.arange(length) + 1) * x.shape[axis] // (2 * length)
          result = paddle.index_select(result, index, axis)
  - note:
      zh: "`scale_factor` 把某一维缩小到长度 1 时，`'bilinear'` 和 `'bicubic'` 在 Paddle 中也只取第一行或第一列。请先换算成 `size`，再按 `size` 含 1 的情形处理。"
      en: When `scale_factor` shrinks a dimension to length 1, Paddle’s `'bilinear'` and `'bicubic'` take its first row or column too. Work out the `size`, and treat it as a `size` that holds a 1.
    if: mode in ('bilinear', 'bicubic') and not align_corners and scale_factor is not None and any(factor < 1 for factor in (scale_factor if isinstance(scale_factor, (list, tuple)) else [scale_factor]))
    inputs: [later-use]
    example:
      setup: x = torch.arange(8.0).reshape(1, 1, 2, 4)
      torch: result = torch.nn.Upsample(scale_factor=0.5, mode='bilinear')(x)
      paddle: result = paddle.nn.Upsample(scale_factor=0.5, mode='bilinear')(x)
    remedy: result = paddle.nn.Upsample(size=[1, 1, 2], mode='trilinear')(x.unsqueeze(2)).squeeze(2)
