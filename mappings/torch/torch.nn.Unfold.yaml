api: torch.nn.Unfold
description:
  zh: 取出图像中每个滑动窗口的元素，各排成一列（im2col）。
  en: Lays out each sliding window of an image as a column (im2col).
signature: (kernel_size, dilation=1, padding=0, stride=1)
paddle:
  api: paddle.compat.nn.Unfold
  signature: (kernel_size, dilation=1, padding=0, stride=1)
params:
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
    torch: result = torch.nn.Unfold(kernel_size=2, stride=2)(x)
    paddle: result = paddle.compat.nn.Unfold(kernel_size=2, stride=2)(x)
probe:
  calls: ['torch.nn.Unfold(2)(sample(1, 1, 4, 4))']
caveats:
  - shared: unbatched_input
    fix:
      call: unbatched(callee, ndim=3)
    example:
      setup: x = torch.ones(2, 2, 2)
      torch: result = torch.nn.Unfold(2)(x)
      paddle: result = paddle.compat.nn.Unfold(2)(x)
alternatives:
  - api: paddle.nn.Unfold
    note:
      zh: 原生的层，参数名是复数形式，如 `kernel_sizes`。
      en: The native layer, with plural parameter names such as `kernel_sizes`.
