api: torch.linalg.tensorinv
description:
  zh: 求 Tensor 在 `tensordot` 意义下的逆。
  en: The inverse of a tensor with respect to `tensordot`.
signature: (input, ind=2, *, out=None)
recipe: paddle.linalg.inv(input.reshape([math.prod(input.shape[:ind]), -1])).reshape([*input.shape[ind:], *input.shape[:ind]])
examples:
  - setup: a = (torch.randn(6, 6) + 6 * torch.eye(6)).reshape(6, 2, 3)
    torch: result = torch.linalg.tensorinv(a, ind=1)
    paddle: |-
      ind = 1
      n = math.prod(a.shape[:ind])
      result = paddle.linalg.inv(a.reshape([n, n])).reshape([*a.shape[ind:], *a.shape[:ind]])
