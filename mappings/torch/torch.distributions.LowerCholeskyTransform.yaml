api: torch.distributions.LowerCholeskyTransform
description:
  zh: 把任意方阵变成对角线为正的下三角矩阵。
  en: Turns any square matrix into a lower-triangular one with a positive diagonal.
signature: (cache_size=0)
examples:
  - setup: x = torch.tensor([[0.5, -1.0], [1.5, 0.2]])
    torch: result = torch.distributions.LowerCholeskyTransform()(x)
    paddle: result = x.tril(-1) + paddle.diag_embed(x.diagonal(axis1=-2, axis2=-1).exp())
