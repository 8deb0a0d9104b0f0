api: torch.Tensor.baddbmm
description:
  zh: 把一批矩阵乘积逐个加到输入上：`beta * self + alpha * (batch1 @ batch2)`。
  en: 'Adds a batch of matrix products to the input, one by one: `beta * self + alpha * (batch1 @ batch2)`.'
signature: (batch1, batch2, *, beta=1, alpha=1)
paddle:
  api: paddle.Tensor.baddbmm
  signature: (x, y, beta=1.0, alpha=1.0, name=None)
params:
  - torch: batch1
    paddle: x
    note:
      zh: 一批左矩阵，形状为 `(b, n, m)`。
      en: The batch of left matrices, of shape `(b, n, m)`.
  - torch: batch2
    paddle: y
    note:
      zh: 一批右矩阵，形状为 `(b, m, p)`。
      en: The batch of right matrices, of shape `(b, m, p)`.
  - torch: beta
    paddle: beta
    note:
      zh: 被加项的系数；为 0 时忽略被加项。
      en: The factor on the added term; 0 ignores that term.
  - torch: alpha
    paddle: alpha
    note:
      zh: 乘积的系数。
      en: The factor on the product.
probe:
  inputs:
    self: torch.linspace(-1, 1, 16).reshape(2, 2, 4)
    batch1: torch.linspace(-2, 3, 12).reshape(2, 2, 3)
    batch2: torch.linspace(1, -2, 24).reshape(2, 3, 4)
caveats:
  - note:
      zh: 被加项少于三维时（如各批共用的注意力掩码），Paddle 不按 PyTorch 的规则广播，通常会报错。
      en: Paddle does not broadcast an added term of fewer than three dimensions, such as a shared attention mask, as PyTorch does, and usually raises.
    if: input.ndim < 3
    example:
      setup: x, a, b = torch.randn(2, 4), torch.randn(5, 2, 3), torch.randn(5, 3, 4)
      torch: result = x.baddbmm(a, b)
      paddle: result = x.baddbmm(a, b)
    fix:
      arguments:
        input: input.expand([*batch1.shape[:2], batch2.shape[2]])
    markdown: false
  - note:
      zh: 被加项少于三维时（如各批共用的注意力掩码），Paddle 通常会报错；若它是二维且行数恰好等于批量大小，则各行被分给各个批次，结果不同且不报错。
      en: Paddle usually raises for an added term of fewer than three dimensions, such as a shared attention mask. If it is 2-D with as many rows as there are batches, Paddle silently deals its rows out to the batches, giving other values.
    if: input.ndim == 2 and input.shape[0] == batch1.shape[0]
    example:
      setup: x, a, b = torch.randn(2, 4), torch.randn(2, 2, 3), torch.randn(2, 3, 4)
      torch: result = x.baddbmm(a, b)
      paddle: result = x.baddbmm(a, b)
    fix:
      arguments:
        input: input.expand([*batch1.shape[:2], batch2.shape[2]])
  - shared: rounding_of_large_values
    example:
      torch: torch.tensor([1e+20]).baddbmm(torch.tensor([[[2e+20, 1e+20, 2e+20, 1e+20, 2e+20], [1e+20, 2e+20, 1e+20, 2e+20, 1e+20], [2e+20, 1e+20, 2e+20, 1e+20, 2e+20], [1e+20, 2e+20, 1e+20, 2e+20, 1e+20], [2e+20, 1e+20, 2e+20, 1e+20, 2e+20]]]), torch.tensor([[[1.306, -1.61, -0.526, 0.558, 1.642], [0.146, 1.23, -1.686, -0.602, 0.482], [-1.014, 0.07, 1.154, -1.762, -0.678], [1.826, -1.09, -0.006, 1.078, -1.838], [0.666, 1.75, -1.166, -0.082, 1.002]]]), beta=0.2, alpha=0.6)
      paddle: paddle.to_tensor([1e+20]).expand([*paddle.to_tensor([[[2e+20, 1e+20, 2e+20, 1e+20, 2e+20], [1e+20, 2e+20, 1e+20, 2e+20, 1e+20], [2e+20, 1e+20, 2e+20, 1e+20, 2e+20], [1e+20, 2e+20, 1e+20, 2e+20, 1e+20], [2e+20, 1e+20, 2e+20, 1e+20, 2e+20]]]).shape[:2], paddle.to_tensor([[[1.306, -1.61, -0.526, 0.558, 1.642], [0.146, 1.23, -1.686, -0.602, 0.482], [-1.014, 0.07, 1.154, -1.762, -0.678], [1.826, -1.09, -0.006, 1.078, -1.838], [0.666, 1.75, -1.166, -0.082, 1.002]]]).shape[2]]).baddbmm(paddle.to_tensor([[[2e+20, 1e+20, 2e+20, 1e+20, 2e+20], [1e+20, 2e+20, 1e+20, 2e+20, 1e+20], [2e+20, 1e+20, 2e+20, 1e+20, 2e+20], [1e+20, 2e+20, 1e+20, 2e+20, 1e+20], [2e+20, 1e+20, 2e+20, 1e+20, 2e+20]]]), paddle.to_tensor([[[1.306, -1.61, -0.526, 0.558, 1.642], [0.146, 1.23, -1.686, -0.602, 0.482], [-1.014, 0.07, 1.154, -1.762, -0.678], [1.826, -1.09, -0.006, 1.078, -1.838], [0.666, 1.75, -1.166, -0.082, 1.002]]]), beta=0.2, alpha=0.6)
