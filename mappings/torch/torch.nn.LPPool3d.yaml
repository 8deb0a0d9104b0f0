api: torch.nn.LPPool3d
description:
  zh: 三维幂平均池化层：对每个窗口内元素的 p 次方求和，再开 p 次方。
  en: 'A 3-D power-average pooling layer: the p-th root of the sum of p-th powers in each window.'
signature: (norm_type, kernel_size, stride=None, ceil_mode=False)
recipe: unbatched(LPPoolLikeTorch, ndim=4)(norm_type, kernel_size, stride, ceil_mode)
examples:
  - note:
      zh: 平均池化的结果乘以窗口内的元素个数（这里是 8），就是窗口内的和。
      en: An average pool times the number of elements in a window, here 8, is the window’s sum.
    setup: x = torch.randn(1, 1, 4, 4, 4)
    torch: result = torch.nn.LPPool3d(2, kernel_size=2)(x)
    paddle: |-
      total = paddle.nn.functional.avg_pool3d(x**2, kernel_size=2) * 8
      result = total.clip(min=1e-30) ** (1 / 2)
caveats:
  - shared: lp_pool_zero_window
    avoided: true
    example:
      setup: x = torch.zeros(1, 1, 2, 2, 2, requires_grad=True)
      torch: |-
        torch.nn.LPPool3d(2, 2)(x).sum().backward()
        result = x.grad
      paddle: |-
        (paddle.nn.functional.avg_pool3d(x**2, 2) * 8).pow(0.5).sum().backward()
        result = x.grad
