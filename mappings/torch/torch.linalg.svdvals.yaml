api: torch.linalg.svdvals
description:
  zh: 矩阵的奇异值，按降序排列。
  en: The singular values of a matrix, descending.
signature: (A, *, driver=None, out=None)
paddle:
  api: paddle.linalg.svdvals
  signature: (x, name=None)
params:
  - torch: A
    paddle: x
    note:
      zh: 矩阵，可以带批量维。
      en: A matrix, or a batch of them.
  - torch: driver
    action: drop
    note:
      zh: CUDA 上选用的 cuSOLVER 算法，只影响速度和精度。
      en: The cuSOLVER algorithm used on CUDA, which affects only speed and accuracy.
  - torch: out
examples:
  - for: [out]
    setup: |-
      x = torch.tensor([[0.75, 0.25], [0.25, 0.5]])
      out = torch.zeros(2)
    torch: result = torch.linalg.svdvals(x, out=out)
    paddle: result = paddle.assign(paddle.linalg.svdvals(x), out)
probe:
  inputs:
    A: torch.tensor([[1.0, 2.0], [3.0, -1.0], [0.5, 4.0]])
caveats:
  - note:
      zh: 有两个或更多批次维时，Paddle 把它们合并成一个。
      en: With two or more batch dimensions, Paddle merges them into one.
    if: A.ndim > 3
    example:
      setup: x = torch.randn(2, 3, 4, 2)
      torch: result = torch.linalg.svdvals(x)
      paddle: result = paddle.linalg.svdvals(x)
    fix:
      call: svdvals_by_svd
  - note:
      zh: 一批中只有一个矩阵时，Paddle 的反向传播可能报错。
      en: For a batch of one matrix, Paddle’s backward pass can raise.
    if: A.ndim == 3 and A.shape[0] == 1
    inputs: [gradient]
    example:
      setup: a = torch.tensor([[[6.0, 1.0], [3.0, 2.0], [1.0, 1.0]]], requires_grad=True)
      torch: |-
        torch.linalg.svdvals(a).sum().backward()
        result = a.grad
      paddle: |-
        paddle.linalg.svdvals(a).sum().backward()
        result = a.grad
    fix:
      call: svdvals_by_svd
