api: torch.nn.functional.upsample
description:
  zh: 用插值缩放特征图，是 `interpolate` 已弃用的旧写法。
  en: Resizes feature maps through interpolation; the deprecated forerunner of `interpolate`.
signature: (input, size=None, scale_factor=None, mode='nearest', align_corners=None)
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
  - paddle: align_mode
    note:
      zh: 线性插值时如何换算坐标；默认的 0 与 PyTorch 相同。
      en: How linear interpolation maps coordinates; the default, 0, is PyTorch's way.
  - paddle: data_format
examples:
  - setup: x = torch.arange(4.0).reshape(1, 1, 2, 2)
    torch: result = torch.nn.functional.upsample(x, scale_factor=2, mode='bilinear', align_corners=True)
    paddle: result = paddle.nn.functional.upsample(x, scale_factor=2, mode='bilinear', align_corners=True)
caveats:
  - shared: interpolation_to_length_one
    example:
      setup: x = torch.arange(8.0).reshape(1, 1, 2, 4)
      torch: result = torch.nn.functional.upsample(x, size=[1, 2], mode='bilinear')
      paddle: result = paddle.nn.functional.upsample(x, size=[1, 2], mode='bilinear')
    remedy: result = paddle.nn.functional.upsample(x.unsqueeze(2), size=[1, 1, 2], mode='trilinear').squeeze(2)
  - shared: unchanged_length_sampling
    example:
      setup: x = torch.arange(8.0).reshape(1, 1, 2, 4)
      torch: result = torch.nn.functional.upsample(x, scale_factor=1.3)
      paddle: result = paddle.nn.functional.upsample(x, scale_factor=1.3)
    remedy: result = paddle.nn.functional.upsample(x, scale_factor=[1.0, 1.3])
  - shared: single_integer_size
    if: isinstance(size, int) and mode != 'area'
    example:
      setup: x = torch.arange(4.0).reshape(1, 1, 2, 2)
      torch: result = torch.nn.functional.upsample(x, size=3)
      paddle: result = paddle.nn.functional.upsample(x, size=3)
    remedy: result = paddle.nn.functional.upsample(x, size=[3, 3])
  - shared: nearest_3d_input
    if: mode == 'nearest' and input.ndim == 3
    example:
      setup: x = torch.arange(3.0).reshape(1, 1, 3)
      torch: result = torch.nn.functional.upsample(x, scale_factor=2)
      paddle: result = paddle.nn.functional.upsample(x, scale_factor=2)
    remedy: result = paddle.nn.functional.upsample(x.unsqueeze(2), scale_factor=[1, 2]).squeeze(2)
  - shared: explicit_none_align_corners
    example:
      setup: x = torch.arange(4.0).reshape(1, 1, 2, 2)
      torch: result = torch.nn.functional.upsample(x, scale_factor=2, align_corners=None)
      paddle: result = paddle.nn.functional.upsample(x, scale_factor=2, align_corners=None)
    remedy: result = paddle.nn.functional.upsample(x, scale_factor=2, align_corners=False)
  - shared: area_with_scale_factor
    example:
      setup: x = torch.arange(8.0).reshape(1, 1, 2, 4)
      torch: result = torch.nn.functional.upsample(x, scale_factor=0.5, mode='area')
      paddle: result = paddle.nn.functional.upsample(x, scale_factor=0.5, mode='area')
    remedy: |-
      size = [int(length * 0.5) for length in x.shape[2:]]
      result = paddle.nn.functional.upsample(x, size=size, mode='area')
  - shared: nearest_exact_mode
    example:
      setup: x = torch.arange(8.0).reshape(1, 1, 2, 4)
      torch: result = torch.nn.functional.upsample(x, size=[3, 3], mode='nearest-exact')
      paddle: result = paddle.nn.functional.upsample(x, size=[3, 3], mode='nearest-exact')
    remedy: |-
      result = x
      for axis, length in enumerate([3, 3], start=2):
          index = (2 * paddle.arange(length) + 1) * x.shape[axis] // (2 * length)
          result = paddle.index_select(result, index, axis)
