api: torch.grid_sampler
description:
  zh: '`grid_sample` 的底层形式，插值和填充方式用整数表示。'
  en: The low-level form of `grid_sample`, with numbers for the interpolation and padding modes.
signature: (input, grid, interpolation_mode, padding_mode, align_corners)
recipe: "... if interpolation_mode == 2 else paddle.nn.functional.grid_sample(input, grid, ('bilinear', 'nearest')[interpolation_mode], ('zeros', 'border', 'reflection')[padding_mode], align_corners)"
prose:
  zh: 改用 `paddle.nn.functional.grid_sample`：`interpolation_mode` 的 0、1 写成 `'bilinear'`、`'nearest'`，`padding_mode` 的 0、1、2 写成 `'zeros'`、`'border'`、`'reflection'`。双三次插值（`interpolation_mode=2`）的改写方法见 `torch.nn.functional.grid_sample`。
  en: 'Use `paddle.nn.functional.grid_sample`: an `interpolation_mode` of 0 or 1 is `''bilinear''` or `''nearest''`, and a `padding_mode` of 0, 1 or 2 is `''zeros''`, `''border''` or `''reflection''`. Paddle has no bicubic mode (`interpolation_mode=2`); see `torch.nn.functional.grid_sample` for a rewrite.'
examples:
  - setup: x, grid = torch.randn(1, 1, 3, 3), torch.rand(1, 2, 2, 2) * 2 - 1
    torch: result = torch.grid_sampler(x, grid, 0, 1, False)
    paddle: result = paddle.nn.functional.grid_sample(x, grid, 'bilinear', 'border', False)
probe:
  calls:
    - torch.grid_sampler(sample(1, 1, 3, 3), sample(1, 2, 2, 2), 0, 0, False)
caveats:
  - note:
      zh: '`grid` 需要梯度而输入不需要时，Paddle 的反向传播会使进程崩溃。请把输入换成 `x.detach().requires_grad_()`。'
      en: Where `grid` needs a gradient and the input does not, Paddle’s backward pass crashes the process. Pass `x.detach().requires_grad_()` as the input.
    if: not input.requires_grad
    inputs: [gradient]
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
    remedy: |-
      source = x.detach()
      grid.stop_gradient = source.stop_gradient = False
      paddle.nn.functional.grid_sample(source, grid, align_corners=False).sum().backward()
      result = grid.grad
