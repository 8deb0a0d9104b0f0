api: torch.nn.init.ones_
description:
  zh: 用 1 就地填满 Tensor。
  en: Fills a tensor in place with ones.
signature: (tensor)
paddle:
  api: paddle.nn.init.ones_
  signature: (tensor)
recipe: paddle.nn.init.ones_(tensor) or tensor
params:
  - torch: tensor
    paddle: tensor
returns:
  action: rewrite
  note:
    zh: PyTorch 返回传入的 Tensor；Paddle 返回 `None`，之后要继续使用原来的变量。
    en: PyTorch returns the tensor that it was given. Paddle returns `None`, so go on using the original variable.
examples:
  - for: [returns]
    title:
      zh: 继续使用原来的变量
      en: Going on with the same variable
    torch: result = torch.nn.init.ones_(torch.empty(2, 3))
    paddle: |-
      result = paddle.empty(2, 3)
      paddle.nn.init.ones_(result)
  - title:
      zh: 只填充一列
      en: Filling one column
    torch: |-
      w = torch.full([2, 3], 5.0)
      torch.nn.init.ones_(w[:, 1])
      result = w
    paddle: |-
      w = paddle.full([2, 3], 5.0)
      paddle.nn.init.ones_(w[:, 1])
      result = w
older:
  - recipe: paddle.nn.initializer.Constant(1.0)(tensor) or tensor
