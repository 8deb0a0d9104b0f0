api: torch.frobenius_norm
description:
  zh: 沿一个或两个维度求平方和的平方根；已弃用。
  en: The root of the sum of squares over one or two dimensions; deprecated.
signature: (input, dim, keepdim=False, *, out=None)
recipe: paddle.linalg.vector_norm(input, axis=dim, keepdim=keepdim)
examples:
  - setup: x = torch.arange(12.0).reshape(3, 4)
    torch: result = torch.frobenius_norm(x, [0, 1])
    paddle: result = paddle.linalg.vector_norm(x, axis=[0, 1])
probe:
  calls:
    - torch.frobenius_norm(signed(2, 3), [0, 1])
