api: torch.nn.functional.affine_grid
description:
  zh: 由一批仿射矩阵生成供 `grid_sample` 使用的取样网格。
  en: Builds the sampling grid for `grid_sample` from a batch of affine matrices.
signature: (theta, size, align_corners=None)
paddle:
  api: paddle.nn.functional.affine_grid
  signature: (theta, out_shape, align_corners=True, name=None)
params:
  - torch: theta
    paddle: theta
    note:
      zh: 仿射矩阵，形状为 `(N, 2, 3)` 或 `(N, 3, 4)`。
      en: The affine matrices, of shape `(N, 2, 3)` or `(N, 3, 4)`.
  - torch: size
    paddle: out_shape
    note:
      zh: 目标特征图的完整形状，包含批量维和通道维。
      en: The full shape of the target feature maps, batch and channels included.
  - torch: align_corners
    paddle: align_corners
    note:
      zh: 坐标 -1 和 1 是否指四角像素的中心；否则指它们的外边缘。
      en: Whether the coordinates -1 and 1 mean the centres of the corner pixels, rather than their outer edges.
    set: 'False'
probe:
  calls:
    - torch.nn.functional.affine_grid(sample(1, 2, 3), [1, 1, 2, 2])
caveats:
  - note:
      zh: 不传 `align_corners` 时，PyTorch 按 `False` 处理，Paddle 按 `True` 处理，得到的网格不同。请写明 `align_corners=False`。
      en: Without `align_corners`, PyTorch acts as with `False` and Paddle as with `True`, so the grids differ. Pass `align_corners=False`.
    if: align_corners is None
    avoided: true
    example:
      setup: theta = torch.tensor([[[1.0, 0.0, 0.2], [0.0, 0.5, 0.0]]])
      torch: result = torch.nn.functional.affine_grid(theta, [1, 1, 2, 2])
      paddle: result = paddle.nn.functional.affine_grid(theta, [1, 1, 2, 2])
  - note:
      zh: '`align_corners=True` 且某个空间维的长度为 1 时，PyTorch 取该维的坐标为 0，Paddle 在 CPU 上给出 NaN。'
      en: With `align_corners=True` and a spatial dimension of length 1, PyTorch takes its coordinate as 0, while Paddle on a CPU gives NaN.
    if: align_corners and 1 in size[2:]
    when:
      device: cpu
    fix:
      call: affine_grid_like_torch
    example:
      setup: theta = torch.tensor([[[1.0, 0.0, 0.2], [0.0, 0.5, 0.0]]])
      torch: result = torch.nn.functional.affine_grid(theta, [1, 1, 1, 2], align_corners=True)
      paddle: result = paddle.nn.functional.affine_grid(theta, [1, 1, 1, 2], align_corners=True)
