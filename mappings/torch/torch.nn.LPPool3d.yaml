api: torch.nn.LPPool3d
description:
  zh: 三维幂平均池化层：对每个窗口内元素的 p 次方求和，再开 p 次方。
  en: 'A 3-D power-average pooling layer: the p-th root of the sum of p-th powers in each window.'
signature: (norm_type, kernel_size, stride=None, ceil_mode=False)
examples:
  - setup: x = torch.randn(1, 1, 4, 4, 4)
    torch: result = torch.nn.LPPool3d(2, kernel_size=2)(x)
    paddle: |-
      norm_type, window = 2, 2 * 2 * 2
      result = (paddle.nn.functional.avg_pool3d(x**norm_type, kernel_size=2) * window) ** (1 / norm_type)
