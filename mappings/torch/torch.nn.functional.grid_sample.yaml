api: torch.nn.functional.grid_sample
description:
  zh: 按网格给出的坐标在特征图上插值取样。
  en: Samples feature maps, by interpolation, at the coordinates that a grid gives.
signature: (input, grid, mode='bilinear', padding_mode='zeros', align_corners=None)
paddle:
  api: paddle.nn.functional.grid_sample
  signature: (x, grid, mode='bilinear', padding_mode='zeros', align_corners=True, name=None)
params:
  - torch: input
    paddle: x
    keyword_alias: true
    note:
      zh: 被取样的四维或五维特征图。
      en: The 4-D or 5-D feature maps to sample.
  - torch: grid
    paddle: grid
    note:
      zh: 每个输出位置的取样坐标，归一化到 -1 与 1 之间，最后一维按 x、y、z 排列。
      en: Where each output position samples, normalised to between -1 and 1, with x, y and z in the last dimension.
  - torch: mode
    paddle: mode
    note:
      zh: 插值方式，如 `'bilinear'` 或 `'nearest'`。
      en: How to interpolate, such as `'bilinear'` or `'nearest'`.
  - torch: padding_mode
    paddle: padding_mode
    note:
      zh: 坐标越界时取什么：`'zeros'` 取零，`'border'` 取边缘，`'reflection'` 取镜像。
      en: "What lies beyond the edge: `'zeros'`, the `'border'` or a `'reflection'`."
  - torch: align_corners
    paddle: align_corners
    note:
      zh: 坐标 -1 和 1 是否指四角像素的中心；否则指它们的外边缘。
      en: Whether the coordinates -1 and 1 mean the centres of the corner pixels, rather than their outer edges.
    set: 'False'
probe:
  calls:
    - torch.nn.functional.grid_sample(sample(1, 1, 3, 3), sample(1, 2, 2, 2))
caveats:
  - note:
      zh: '`grid` 需要梯度而输入不需要时（如空间变换网络或按光流变形），Paddle 的反向传播会因段错误而崩溃。'
      en: When `grid` needs a gradient and the input does not, as in a spatial transformer or warping by optical flow, the backward pass kills Paddle with a segmentation fault.
    if: grid.requires_grad and not input.requires_grad
    inputs: [gradient]
    when:
      device: cpu
    fix:
      arguments:
        input: recording_gradient(input)
    example:
      setup: |-
        x = torch.tensor([[[[1.0, 2.0], [4.0, 8.0]]]])
        grid = torch.tensor([[[[0.1, -0.2]]]], requires_grad=True)
      torch: |-
        torch.nn.functional.grid_sample(x, grid, align_corners=False).sum().backward()
        result = grid.grad
      paddle: |-
        paddle.nn.functional.grid_sample(x, grid, align_corners=False).sum().backward()
        result = grid.grad
  - note:
      zh: 照抄不带 `align_corners` 的调用不会报错，取到的值却不同。请写明 `align_corners=False`。
      en: A copied call with no `align_corners` raises nothing but samples other values. Write `align_corners=False`.
    if: align_corners is None
    avoided: true
    example:
      setup: |-
        x = torch.arange(9.0).reshape(1, 1, 3, 3)
        grid = torch.tensor([[[[-0.5, -0.5], [0.9, 0.2]]]])
      torch: result = torch.nn.functional.grid_sample(x, grid)
      paddle: result = paddle.nn.functional.grid_sample(x, grid)
  - note:
      zh: "`mode='bicubic'` 时，Paddle 会报错。"
      en: With `mode='bicubic'` Paddle raises an error.
    if: mode == 'bicubic'
    fix:
      call: grid_sample_with_bicubic
    example:
      setup: |-
        x = torch.arange(9.0).reshape(1, 1, 3, 3)
        grid = torch.tensor([[[[-0.5, -0.5], [0.9, 0.2]]]])
      torch: result = torch.nn.functional.grid_sample(x, grid, mode='bicubic', align_corners=False)
      paddle: result = paddle.nn.functional.grid_sample(x, grid, mode='bicubic', align_corners=False)
