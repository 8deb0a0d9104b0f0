api: torch._shape_as_tensor
description:
  zh: 以 Tensor 的形式返回形状。
  en: Returns the shape as a tensor.
signature: (input)
recipe: paddle.shape(input).astype('int64')
examples:
  - setup: x = torch.randn(2, 3)
    torch: result = torch._shape_as_tensor(x)
    paddle: result = paddle.shape(x).astype('int64')
