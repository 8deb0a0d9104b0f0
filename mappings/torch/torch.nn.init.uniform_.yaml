api: torch.nn.init.uniform_
description:
  zh: 用均匀分布的随机数就地填充 Tensor。
  en: Fills a tensor in place from a uniform distribution.
signature: (tensor, a=0.0, b=1.0, generator=None)
paddle:
  api: paddle.nn.init.uniform_
  signature: (tensor, a=0.0, b=1.0)
recipe: paddle.nn.init.uniform_(tensor, a=a, b=b) or tensor
params:
  - torch: tensor
    paddle: tensor
  - torch: a
    paddle: a
    note:
      zh: 取值的下界。
      en: The lower bound.
  - torch: b
    paddle: b
    note:
      zh: 取值的上界。
      en: The upper bound.
  - torch: generator
returns:
  action: rewrite
  note:
    zh: PyTorch 返回传入的 Tensor；Paddle 返回 `None`，之后要继续使用原来的变量。
    en: PyTorch returns the tensor that it was given. Paddle returns `None`, so go on using the original variable.
examples:
  - for: [returns]
    torch: result = torch.nn.init.uniform_(torch.empty(2, 5))
    paddle: |-
      result = paddle.empty([2, 5])
      paddle.nn.init.uniform_(result)
  - title:
      zh: 初始值的统计量
      en: Statistics of the initial values
    torch: |-
      w = torch.nn.init.uniform_(torch.empty(400, 100), a=-0.1, b=0.3)
      result = w.mean(), w.std()
    paddle: |-
      w = paddle.empty([400, 100])
      paddle.nn.init.uniform_(w, a=-0.1, b=0.3)
      result = w.mean(), w.std()
  - title:
      zh: 只初始化一部分
      en: Initialising only a part
    torch: |-
      w = torch.nn.Parameter(torch.zeros(4, 4))
      torch.nn.init.uniform_(w.data[:2])
      result = (w != 0).any(1)
    paddle: |-
      w = paddle.nn.Parameter(paddle.zeros([4, 4]))
      part = paddle.empty([2, 4])
      paddle.nn.init.uniform_(part)
      with paddle.no_grad():
          w[:2] = part
      result = (w != 0).any(1)
older:
  - recipe: writing_through(paddle.nn.initializer.Uniform(a, b))(tensor) or tensor
caveats:
  - shared: init_of_data_or_slice
    example:
      torch: |-
        w = torch.nn.Parameter(torch.zeros(4, 4))
        torch.nn.init.uniform_(w.data)
        result = bool((w != 0).any())
      paddle: |-
        w = paddle.nn.Parameter(paddle.zeros(4, 4))
        paddle.nn.init.uniform_(w.data)
        result = bool((w != 0).any())
