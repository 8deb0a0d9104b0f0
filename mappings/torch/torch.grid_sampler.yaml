api: torch.grid_sampler
description:
  zh: '`grid_sample` 的底层形式，插值和填充方式用整数表示。'
  en: The low-level form of `grid_sample`, with numbers for the interpolation and padding modes.
signature: (input, grid, interpolation_mode, padding_mode, align_corners)
paddle:
  api: paddle.nn.functional.grid_sample
  signature: (x, grid, mode='bilinear', padding_mode='zeros', align_corners=True, name=None)
recipe: "... if interpolation_mode == 2 else paddle.nn.functional.grid_sample(input, grid, ('bilinear', 'nearest')[interpolation_mode], ('zeros', 'border', 'reflection')[padding_mode], align_corners)"
params:
  - torch: input
    paddle: x
    keyword_alias: true
    note:
      zh: 被采样的特征图。
      en: The feature map to sample.
  - torch: grid
    paddle: grid
    note:
      zh: 各个采样点的坐标，-1 和 1 是输入的两端。
      en: The coordinates to sample at; -1 and 1 are the input's ends.
  - torch: interpolation_mode
    paddle: mode
    differs: type
    note:
      zh: 插值方式；PyTorch 的 0、1 在 Paddle 中写成 `'bilinear'`、`'nearest'`。
      en: How to interpolate; PyTorch's 0 and 1 are `'bilinear'` and `'nearest'` in Paddle.
  - torch: padding_mode
    paddle: padding_mode
    differs: type
    note:
      zh: 越界处如何取值；PyTorch 的 0、1、2 在 Paddle 中写成 `'zeros'`、`'border'`、`'reflection'`。
      en: What lies outside; PyTorch's 0, 1 and 2 are `'zeros'`, `'border'` and `'reflection'` in Paddle.
  - torch: align_corners
    paddle: align_corners
    note:
      zh: -1 和 1 是否指角上像素的中心，而不是它的外缘。
      en: Whether -1 and 1 are the centres of the corner pixels, and not their outer edges.
prose:
  zh: Paddle 没有双三次插值（`interpolation_mode=2`），改写方法见 `torch.nn.functional.grid_sample`。
  en: Paddle has no bicubic mode (`interpolation_mode=2`); see `torch.nn.functional.grid_sample` for a rewrite.
examples:
  - for: [interpolation_mode, padding_mode]
    setup: x, grid = torch.randn(1, 1, 3, 3), torch.rand(1, 2, 2, 2) * 2 - 1
    torch: result = torch.grid_sampler(x, grid, 0, 1, False)
    paddle: result = paddle.nn.functional.grid_sample(x, grid, 'bilinear', 'border', False)
probe:
  calls:
    - torch.grid_sampler(sample(1, 1, 3, 3), sample(1, 2, 2, 2), 0, 0, False)
caveats:
  - note:
      zh: '`grid` 需要梯度而输入不需要时（如空间变换网络或按光流变形），Paddle 的反向传播会因段错误而崩溃。'
      en: When `grid` needs a gradient and the input does not, as in a spatial transformer or warping by optical flow, the backward pass kills Paddle with a segmentation fault.
    if: grid.requires_grad and not input.requires_grad
    inputs: [gradient]
    fix:
      arguments:
        input: recording_gradient(input)
    example:
      setup: x, grid = torch.randn(1, 1, 3, 3), torch.rand(1, 2, 2, 2) * 2 - 1
      torch: |-
        grid.requires_grad_()
        torch.grid_sampler(x, grid, 0, 0, False).sum().backward()
        result = grid.grad
      paddle: |-
        grid.stop_gradient = False
        paddle.nn.functional.grid_sample(x, grid, align_corners=False).sum().backward()
        result = grid.grad
