api: torch.nn.functional.unfold
description:
  zh: 取出图像中每个滑动窗口的元素，各排成一列（im2col）。
  en: Lays out each sliding window of an image as a column (im2col).
signature: (input, kernel_size, dilation=1, padding=0, stride=1)
paddle:
  api: paddle.compat.nn.functional.unfold
  signature: (input, kernel_size, dilation=1, padding=0, stride=1)
params:
  - torch: input
    paddle: input
    note:
      zh: 要取窗口的图像，形状为 `(N, C, H, W)`。
      en: The images to take windows from, of shape `(N, C, H, W)`.
  - torch: kernel_size
    paddle: kernel_size
    note:
      zh: 滑动窗口的高和宽。
      en: The height and width of the sliding window.
  - torch: dilation
    paddle: dilation
    note:
      zh: 窗口内相邻取样点的间距。
      en: The spacing between the points of a window.
  - torch: padding
    paddle: padding
    note:
      zh: 图像四周补零的宽度。
      en: The width of the zero padding around the image.
  - torch: stride
    paddle: stride
    note:
      zh: 窗口每次移动的距离。
      en: How far the window moves each time.
examples:
  - setup: x = torch.arange(16.0).reshape(1, 1, 4, 4)
    torch: result = torch.nn.functional.unfold(x, kernel_size=2, stride=2)
    paddle: result = paddle.compat.nn.functional.unfold(x, kernel_size=2, stride=2)
caveats:
  - shared: unbatched_input
    fix:
      arguments:
        input: input.unsqueeze(0)
      result: result.squeeze(0)
    example:
      setup: x = torch.ones(2, 2, 2)
      torch: result = torch.nn.functional.unfold(x, 2)
      paddle: result = paddle.compat.nn.functional.unfold(x, 2)
alternatives:
  - api: paddle.nn.functional.unfold
    note:
      zh: 原生的接口，参数名是复数形式；`strides` 和 `dilations` 的位置与 PyTorch 对调，要按关键字传入。
      en: The native API, with plural parameter names. `strides` and `dilations` have each other's positions, so pass them by keyword.
