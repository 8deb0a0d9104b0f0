api: torch.Tensor.logdet
description:
  zh: 行列式的自然对数；行列式为负时得到 NaN。
  en: The natural logarithm of a determinant; NaN if that is negative.
signature: ()
examples:
  - title:
      zh: 常见写法
      en: The usual call
    setup: a = torch.tensor([[[4.0, 1.0], [1.0, 3.0]], [[1.0, 2.0], [3.0, 4.0]]])
    torch: result = a.logdet()
    paddle: |-
      sign, logabsdet = paddle.compat.slogdet(a)
      result = logabsdet + sign.log()
  - title:
      zh: 行列式超出浮点范围的矩阵
      en: A determinant beyond the floating-point range
    setup: a = 0.1 * torch.eye(200)
    torch: result = a.logdet()
    paddle: |-
      lu, pivots = paddle.linalg.lu(a)
      diagonal = lu.diagonal(axis1=-2, axis2=-1)
      swapped = pivots != paddle.arange(1, a.shape[-1] + 1, dtype='int32')
      sign = paddle.where(swapped, -diagonal, diagonal).sign().prod(-1)
      result = diagonal.abs().log().sum(-1) + sign.log()
caveats:
  - note:
      zh: Paddle 在 CPU 上的结果会随行列式本身上溢或下溢，较大的矩阵因此得到 `inf` 或 `-inf`，而 PyTorch 仍是有限值。请改为对 LU 分解的对角线取对数再求和。
      en: On a CPU, the result in Paddle overflows or underflows with the determinant itself, so a large matrix gives `inf` or `-inf` where PyTorch stays finite. Sum the logarithms of the LU diagonal instead.
    when:
      device: cpu
    example:
      setup: a = 0.1 * torch.eye(200)
      torch: result = a.logdet()
      paddle: |-
        sign, logabsdet = paddle.compat.slogdet(a)
        result = logabsdet + sign.log()
