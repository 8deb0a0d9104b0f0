api: torch.nn.LPPool2d
description:
  zh: 二维幂平均池化层：对每个窗口内元素的 p 次方求和，再开 p 次方。
  en: 'A 2-D power-average pooling layer: the p-th root of the sum of p-th powers in each window.'
prose:
  zh: 签名中的参数顺序虽然不同，按 PyTorch 的位置传入 `ceil_mode` 也可以：Paddle 会把这个位置上的布尔值当作 `ceil_mode`，只是给出一条警告。
  en: 'The signatures differ in order, but `ceil_mode` can stay in PyTorch''s position: Paddle takes a boolean there for `ceil_mode`, with a warning.'
signature: (norm_type, kernel_size, stride=None, ceil_mode=False)
paddle:
  api: paddle.nn.LPPool2d
  signature: (norm_type, kernel_size, stride=None, padding=0, ceil_mode=False, data_format='NCHW', name=None)
params:
  - torch: norm_type
    paddle: norm_type
    note:
      zh: 幂次 p：为 1 时是求和，越大越接近最大池化。
      en: 'The power p: 1 sums, and larger values approach max pooling.'
  - torch: kernel_size
    paddle: kernel_size
  - torch: stride
    paddle: stride
  - torch: ceil_mode
    paddle: ceil_mode
  - paddle: padding
    note:
      zh: 池化前在各空间维两端补上的长度。
      en: The padding added at both ends of each spatial dimension before pooling.
  - paddle: data_format
older:
  - paddle:
      api: paddle.nn.LPPool2D
caveats:
  - shared: lp_pool_incomplete_window
    fix:
      call: LPPoolLikeTorch
    example:
      setup: x = torch.arange(9.0).reshape(1, 1, 3, 3)
      torch: result = torch.nn.LPPool2d(2, 2, ceil_mode=True)(x)
      paddle: result = paddle.nn.LPPool2d(2, 2, ceil_mode=True)(x)
  - shared: lp_pool_infinite_norm
    fix:
      call: LPPoolLikeTorch
    example:
      setup: x = torch.arange(4.0).reshape(1, 1, 2, 2) - 5
      torch: result = torch.nn.LPPool2d(float('inf'), 2)(x)
      paddle: result = paddle.nn.LPPool2d(float('inf'), 2)(x)
  - shared: lp_pool_zero_window
    fix:
      call: LPPoolLikeTorch
    example:
      setup: x = torch.zeros(1, 1, 2, 2, requires_grad=True)
      torch: |-
        torch.nn.LPPool2d(2, 2)(x).sum().backward()
        result = x.grad
      paddle: |-
        paddle.nn.LPPool2d(2, 2)(x).sum().backward()
        result = x.grad
  - shared: lp_pool_double
    fix:
      call: LPPoolLikeTorch
    example:
      setup: x = torch.tensor([[[[-2.15, 0.5], [-1.35, 3.1]]]], dtype=torch.float64)
      torch: result = torch.nn.LPPool2d(1, 2)(x)
      paddle: result = paddle.nn.LPPool2d(1, 2)(x)
  - shared: unbatched_input
    fix:
      call: unbatched(callee, ndim=3)
    example:
      setup: x = torch.ones(2, 4, 4)
      torch: result = torch.nn.LPPool2d(2, 2)(x)
      paddle: result = paddle.nn.LPPool2d(2, 2)(x)
