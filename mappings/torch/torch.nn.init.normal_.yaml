api: torch.nn.init.normal_
description:
  zh: 用正态分布的随机数就地填充 Tensor。
  en: Fills a tensor in place from a normal distribution.
signature: (tensor, mean=0.0, std=1.0, generator=None)
paddle:
  api: paddle.nn.init.normal_
  signature: (tensor, mean=0.0, std=1.0)
recipe: paddle.nn.init.normal_(tensor, mean=mean, std=std) or tensor
params:
  - torch: tensor
    paddle: tensor
  - torch: mean
    paddle: mean
    note:
      zh: 正态分布的均值。
      en: The mean of the normal distribution.
  - torch: std
    paddle: std
    note:
      zh: 正态分布的标准差。
      en: The standard deviation of the normal distribution.
  - torch: generator
returns:
  action: rewrite
  note:
    zh: PyTorch 返回传入的 Tensor；Paddle 返回 `None`，之后要继续使用原来的变量。
    en: PyTorch returns the tensor that it was given. Paddle returns `None`, so go on using the original variable.
examples:
  - for: [returns]
    torch: result = torch.nn.init.normal_(torch.empty(2, 5))
    paddle: |-
      result = paddle.empty([2, 5])
      paddle.nn.init.normal_(result)
  - torch: |-
      w = torch.nn.init.normal_(torch.empty(400, 100), mean=1.0, std=0.02)
      result = w.mean(), w.std()
    paddle: |-
      w = paddle.empty([400, 100])
      paddle.nn.init.normal_(w, mean=1.0, std=0.02)
      result = w.mean(), w.std()
    title:
      zh: 初始值的统计量
      en: Statistics of the initial values
  - title:
      zh: 只初始化一部分
      en: Initialising only a part
    torch: |-
      w = torch.nn.Parameter(torch.zeros(4, 4))
      torch.nn.init.normal_(w.data[:2])
      result = (w != 0).any(1)
    paddle: |-
      w = paddle.nn.Parameter(paddle.zeros([4, 4]))
      part = paddle.empty([2, 4])
      paddle.nn.init.normal_(part)
      with paddle.no_grad():
          w[:2] = part
      result = (w != 0).any(1)
older:
  - recipe: writing_through(paddle.nn.initializer.Normal(mean, std))(tensor) or tensor
caveats:
  - shared: init_of_data_or_slice
    example:
      torch: |-
        w = torch.nn.Parameter(torch.zeros(4, 4))
        torch.nn.init.normal_(w.data)
        result = bool((w != 0).any())
      paddle: |-
        w = paddle.nn.Parameter(paddle.zeros(4, 4))
        paddle.nn.init.normal_(w.data)
        result = bool((w != 0).any())
