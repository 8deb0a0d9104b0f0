api: torch.nn.init.eye
description:
  zh: 把二维 Tensor 就地设为单位矩阵。它是 `eye_` 已弃用的旧名。
  en: Sets a two-dimensional tensor to the identity matrix in place. It is the deprecated name of `eye_`.
signature: (tensor)
paddle:
  api: paddle.nn.init.eye_
  signature: (tensor)
recipe: '(lambda t: paddle.nn.init.eye_(t) or t)(tensor)'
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
    torch: result = torch.nn.init.eye(torch.empty(2, 3))
    paddle: |-
      result = paddle.empty([2, 3])
      paddle.nn.init.eye_(result)
  - title:
      zh: 只初始化一部分
      en: Initialising only a part
    torch: |-
      w = torch.nn.Parameter(torch.zeros(4, 4))
      torch.nn.init.eye(w.data[:2])
      result = (w != 0).any(1)
    paddle: |-
      w = paddle.nn.Parameter(paddle.zeros([4, 4]))
      part = paddle.empty([2, 4])
      paddle.nn.init.eye_(part)
      with paddle.no_grad():
          w[:2] = part
      result = (w != 0).any(1)
caveats:
  - shared: init_of_data_or_slice
    example:
      torch: |-
        w = torch.nn.Parameter(torch.zeros(4, 4))
        torch.nn.init.eye(w.data)
        result = bool((w != 0).any())
      paddle: |-
        w = paddle.nn.Parameter(paddle.zeros(4, 4))
        paddle.nn.init.eye_(w.data)
        result = bool((w != 0).any())
