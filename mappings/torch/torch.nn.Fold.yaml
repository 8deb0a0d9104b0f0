api: torch.nn.Fold
description:
  zh: 把排成列的滑动窗口拼回图像，重叠处相加（col2im）。
  en: Assembles columns of sliding windows back into an image, adding where they overlap (col2im).
signature: (output_size, kernel_size, dilation=1, padding=0, stride=1)
paddle:
  api: paddle.nn.Fold
  signature: (output_sizes, kernel_sizes, dilations=1, paddings=0, strides=1, name=None)
params:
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
probe:
  calls:
    - torch.nn.Fold([3, 3], 2)(sample(1, 4, 4))
caveats:
  - shared: unbatched_input
    fix:
      call: unbatched(callee, ndim=2)
    example:
      setup: x = torch.ones(4, 4)
      torch: result = torch.nn.Fold((3, 3), 2)(x)
      paddle: result = paddle.nn.Fold((3, 3), 2)(x)
