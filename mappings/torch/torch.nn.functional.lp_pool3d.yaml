api: torch.nn.functional.lp_pool3d
description:
  zh: 三维幂平均池化：对每个窗口内元素的 p 次方求和，再开 p 次方。
  en: '3-D power-average pooling: the p-th root of the sum of p-th powers in each window.'
signature: (input, norm_type, kernel_size, stride=None, ceil_mode=False)
recipe: unbatched(lp_pool_like_torch, ndim=4)(input, norm_type, kernel_size, stride, ceil_mode)
examples:
  - note:
      zh: 平均池化的结果乘以窗口内的元素个数（这里是 8），就是窗口内的和。
      en: An average pool times the number of elements in a window, here 8, is the window’s sum.
    setup: x = torch.randn(1, 1, 4, 4, 4)
    torch: result = torch.nn.functional.lp_pool3d(x, 2, kernel_size=2)
    paddle: |-
      total = paddle.nn.functional.avg_pool3d(x**2, kernel_size=2) * 8
      result = total.clip(min=1e-30) ** (1 / 2)
caveats:
  - shared: lp_pool_zero_window
    avoided: true
    example:
      setup: x = torch.zeros(1, 1, 2, 2, 2, requires_grad=True)
      torch: |-
        torch.nn.functional.lp_pool3d(x, 2, 2).sum().backward()
        result = x.grad
      paddle: |-
        (paddle.nn.functional.avg_pool3d(x**2, 2) * 8).pow(0.5).sum().backward()
        result = x.grad
