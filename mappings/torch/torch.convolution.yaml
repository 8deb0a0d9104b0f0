api: torch.convolution
description:
  zh: 各种卷积的通用入口，由输入的维数和 `transposed` 决定做哪一种。
  en: The common entry to all convolutions; the input's rank and `transposed` choose among them.
signature: (input, weight, bias, stride, padding, dilation, transposed, output_padding, groups)
recipe: getattr(paddle.nn.functional, f'conv{weight.ndim - 2}d_transpose')(input, weight, bias, stride=stride, padding=padding, dilation=dilation, groups=groups, output_padding=output_padding) if transposed else getattr(paddle.nn.functional, f'conv{weight.ndim - 2}d')(input, weight, bias, stride=stride, padding=padding, dilation=dilation, groups=groups)
prose:
  zh: 按空间维数选用 `paddle.nn.functional` 中的 `conv1d`、`conv2d` 或 `conv3d`；`transposed=True` 时改用 `conv2d_transpose` 等，并传入 `output_padding`。`stride` 及其后的参数按关键字传入。
  en: By the number of spatial dimensions, use `conv1d`, `conv2d` or `conv3d` of `paddle.nn.functional`; with `transposed=True`, use `conv2d_transpose` and its like, and pass `output_padding`. Pass `stride` and what follows by keyword.
examples:
  - title:
      zh: 普通卷积
      en: An ordinary convolution
    setup: x, weight = torch.randn(1, 2, 4, 4), torch.randn(2, 2, 3, 3)
    torch: result = torch.convolution(x, weight, None, [2, 2], [1, 1], [1, 1], False, [0, 0], 1)
    paddle: result = paddle.nn.functional.conv2d(x, weight, stride=2, padding=1)
  - title:
      zh: 转置卷积
      en: A transposed convolution
    setup: x, weight = torch.randn(1, 2, 4, 4), torch.randn(2, 2, 3, 3)
    torch: result = torch.convolution(x, weight, None, [2, 2], [1, 1], [1, 1], True, [1, 1], 1)
    paddle: result = paddle.nn.functional.conv2d_transpose(x, weight, stride=2, padding=1, output_padding=1)
