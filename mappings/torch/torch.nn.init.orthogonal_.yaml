api: torch.nn.init.orthogonal_
description:
  zh: 用随机的正交或半正交矩阵就地填充 Tensor。
  en: Fills a tensor in place with a random orthogonal or semi-orthogonal matrix.
signature: (tensor, gain=1, generator=None)
paddle:
  api: paddle.nn.init.orthogonal_
  signature: (tensor, gain=1)
recipe: paddle.nn.init.orthogonal_(tensor, gain=gain) or tensor
params:
  - torch: tensor
    paddle: tensor
  - torch: gain
    paddle: gain
    note:
      zh: 整体乘上的缩放系数，可由 `calculate_gain` 得到。
      en: An overall scale, such as `calculate_gain` gives.
  - torch: generator
returns:
  action: rewrite
  note:
    zh: PyTorch 返回传入的 Tensor；Paddle 返回 `None`，之后要继续使用原来的变量。
    en: PyTorch returns the tensor that it was given. Paddle returns `None`, so go on using the original variable.
examples:
  - for: [returns]
    torch: result = torch.nn.init.orthogonal_(torch.empty(2, 5))
    paddle: |-
      result = paddle.empty([2, 5])
      paddle.nn.init.orthogonal_(result)
  - torch: |-
      w = torch.nn.init.orthogonal_(torch.empty(2, 5), gain=2.0)
      result = w @ w.T
    paddle: |-
      w = paddle.empty([2, 5])
      paddle.nn.init.orthogonal_(w, gain=2.0)
      result = w @ w.T
    title:
      zh: 各行相互正交
      en: The rows are orthogonal
  - title:
      zh: 只初始化一部分
      en: Initialising only a part
    torch: |-
      w = torch.nn.Parameter(torch.zeros(4, 4))
      torch.nn.init.orthogonal_(w.data[:2])
      result = (w != 0).any(1)
    paddle: |-
      w = paddle.nn.Parameter(paddle.zeros([4, 4]))
      part = paddle.empty([2, 4])
      paddle.nn.init.orthogonal_(part)
      with paddle.no_grad():
          w[:2] = part
      result = (w != 0).any(1)
older:
  - recipe: writing_through(paddle.nn.initializer.Orthogonal(gain))(tensor) or tensor
caveats:
  - shared: init_of_data_or_slice
    example:
      torch: |-
        w = torch.nn.Parameter(torch.zeros(4, 4))
        torch.nn.init.orthogonal_(w.data)
        result = bool((w != 0).any())
      paddle: |-
        w = paddle.nn.Parameter(paddle.zeros(4, 4))
        paddle.nn.init.orthogonal_(w.data)
        result = bool((w != 0).any())
