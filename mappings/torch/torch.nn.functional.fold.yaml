api: torch.nn.functional.fold
description:
  zh: 把排成列的滑动窗口拼回图像，重叠处相加（col2im）。
  en: Assembles columns of sliding windows back into an image, adding where they overlap (col2im).
signature: (input, output_size, kernel_size, dilation=1, padding=0, stride=1)
paddle:
  api: paddle.nn.functional.fold
  signature: (x, output_sizes, kernel_sizes, strides=1, paddings=0, dilations=1, name=None)
by_keyword: true
params:
  - torch: input
    paddle: x
    keyword_alias: true
    note:
      zh: 排成列的窗口，形状为 `(N, C * kH * kW, L)`。
      en: The windows as columns, of shape `(N, C * kH * kW, L)`.
  - torch: output_size
    paddle: output_sizes
    keyword_alias: true
    note:
      zh: 拼成的图像的高和宽。
      en: The height and width of the assembled image.
  - torch: kernel_size
    paddle: kernel_sizes
    keyword_alias: true
    note:
      zh: 滑动窗口的高和宽。
      en: The height and width of the sliding window.
  - torch: dilation
    paddle: dilations
    keyword_alias: true
    note:
      zh: 窗口内相邻取样点的间距。
      en: The spacing between the points of a window.
  - torch: padding
    paddle: paddings
    keyword_alias: true
    note:
      zh: 图像四周补零的宽度。
      en: The width of the zero padding around the image.
  - torch: stride
    paddle: strides
    keyword_alias: true
    note:
      zh: 窗口每次移动的距离。
      en: How far the window moves each time.
examples:
  - setup: x = torch.arange(16.0).reshape(1, 4, 4)
    torch: result = torch.nn.functional.fold(x, (4, 4), 2, 1, 0, 2)
    paddle: result = paddle.nn.functional.fold(x, (4, 4), 2, dilation=1, padding=0, stride=2)
probe:
  calls:
    - torch.nn.functional.fold(sample(1, 4, 4), [3, 3], 2)
caveats:
  - note:
      zh: 照抄按位置传入的 `dilation` 和 `stride` 时，Paddle 会把两者对调，可能不报错却得到别的排布。
      en: Given `dilation` and `stride` by position, as in PyTorch, Paddle swaps them, and may silently give another arrangement.
    if: "'dilation' in passed and 'dilation=' not in passed and stride != dilation"
    avoided: true
    example:
      setup: x = torch.arange(16.0).reshape(1, 4, 4)
      torch: result = torch.nn.functional.fold(x, (4, 4), 2, 1, 0, 2)
      paddle: result = paddle.nn.functional.fold(x, (4, 4), 2, 1, 0, 2)
  - shared: unbatched_input
    fix:
      call: unbatched(callee, ndim=2)
    example:
      setup: x = torch.ones(4, 4)
      torch: result = torch.nn.functional.fold(x, (3, 3), 2)
      paddle: result = paddle.nn.functional.fold(x, (3, 3), 2)
