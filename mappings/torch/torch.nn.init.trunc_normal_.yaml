api: torch.nn.init.trunc_normal_
description:
  zh: 用截断正态分布的随机数就地填充 Tensor。
  en: Fills a tensor in place from a truncated normal distribution.
signature: (tensor, mean=0.0, std=1.0, a=-2.0, b=2.0, generator=None)
paddle:
  api: paddle.nn.init.trunc_normal_
  signature: (tensor, mean=0.0, std=1.0, a=-2.0, b=2.0)
recipe: paddle.nn.init.trunc_normal_(tensor, mean=mean, std=std, a=a, b=b) or tensor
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
  - torch: a
    paddle: a
    note:
      zh: 截断的下界，是绝对的数值而不是标准差的倍数。
      en: The lower cut-off, as a value and not a number of standard deviations.
  - torch: b
    paddle: b
    note:
      zh: 截断的上界，同样是绝对的数值。
      en: The upper cut-off, likewise a value.
  - torch: generator
returns:
  action: rewrite
  note:
    zh: PyTorch 返回传入的 Tensor；Paddle 返回 `None`，之后要继续使用原来的变量。
    en: PyTorch returns the tensor that it was given. Paddle returns `None`, so go on using the original variable.
examples:
  - for: [returns]
    torch: result = torch.nn.init.trunc_normal_(torch.empty(2, 5))
    paddle: |-
      result = paddle.empty([2, 5])
      paddle.nn.init.trunc_normal_(result)
  - title:
      zh: 初始值的统计量
      en: Statistics of the initial values
    torch: |-
      w = torch.nn.init.trunc_normal_(torch.empty(400, 100), mean=1.0, std=2.0, a=0.0, b=3.0)
      result = w.mean(), w.std()
    paddle: |-
      w = paddle.empty([400, 100])
      paddle.nn.init.trunc_normal_(w, mean=1.0, std=2.0, a=0.0, b=3.0)
      result = w.mean(), w.std()
  - title:
      zh: 只初始化一部分
      en: Initialising only a part
    torch: |-
      w = torch.nn.Parameter(torch.zeros(4, 4))
      torch.nn.init.trunc_normal_(w.data[:2])
      result = (w != 0).any(1)
    paddle: |-
      w = paddle.nn.Parameter(paddle.zeros([4, 4]))
      part = paddle.empty([2, 4])
      paddle.nn.init.trunc_normal_(part)
      with paddle.no_grad():
          w[:2] = part
      result = (w != 0).any(1)
older:
  - recipe: writing_through(paddle.nn.initializer.TruncatedNormal(mean, std, a, b))(tensor) or tensor
caveats:
  - shared: init_of_data_or_slice
    example:
      torch: |-
        w = torch.nn.Parameter(torch.zeros(4, 4))
        torch.nn.init.trunc_normal_(w.data)
        result = bool((w != 0).any())
      paddle: |-
        w = paddle.nn.Parameter(paddle.zeros(4, 4))
        paddle.nn.init.trunc_normal_(w.data)
        result = bool((w != 0).any())
