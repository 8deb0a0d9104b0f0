api: torch.nn.init.constant_
description:
  zh: 用同一个值就地填满 Tensor。
  en: Fills a tensor in place with one value.
signature: (tensor, val)
paddle:
  api: paddle.nn.init.constant_
  signature: (tensor, val)
recipe: paddle.nn.init.constant_(tensor, val) or tensor
params:
  - torch: tensor
    paddle: tensor
  - torch: val
    paddle: val
    note:
      zh: 要填入的值。
      en: The value to fill it with.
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
    torch: result = torch.nn.init.constant_(torch.empty(2, 3), 0.3)
    paddle: |-
      result = paddle.empty(2, 3)
      paddle.nn.init.constant_(result, 0.3)
  - title:
      zh: 只填充一列
      en: Filling one column
    torch: |-
      w = torch.full([2, 3], 5.0)
      torch.nn.init.constant_(w[:, 1], 0.3)
      result = w
    paddle: |-
      w = paddle.full([2, 3], 5.0)
      paddle.nn.init.constant_(w[:, 1], 0.3)
      result = w
older:
  - recipe: paddle.nn.initializer.Constant(val)(tensor) or tensor
