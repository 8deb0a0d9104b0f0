api: torch.nn.init.xavier_uniform_
description:
  zh: 按 Xavier 方法用均匀分布就地初始化，方差由扇入与扇出之和决定。
  en: Initialises in place by Xavier's method from a uniform distribution, with a variance set by the sum of fan-in and fan-out.
signature: (tensor, gain=1.0, generator=None)
paddle:
  api: paddle.nn.init.xavier_uniform_
  signature: (tensor, gain=1.0, fan_in=None, fan_out=None)
recipe: paddle.nn.init.xavier_uniform_(tensor, gain=gain) or tensor
params:
  - torch: tensor
    paddle: tensor
  - torch: gain
    paddle: gain
    note:
      zh: 整体乘上的缩放系数，可由 `calculate_gain` 得到。
      en: An overall scale, such as `calculate_gain` gives.
  - torch: generator
  - paddle: fan_in
    note:
      zh: 代替由形状推出的扇入。
      en: A fan-in to use instead of the one that the shape implies.
  - paddle: fan_out
    note:
      zh: 代替由形状推出的扇出。
      en: A fan-out to use instead of the one that the shape implies.
returns:
  action: rewrite
  note:
    zh: PyTorch 返回传入的 Tensor；Paddle 返回 `None`，之后要继续使用原来的变量。
    en: PyTorch returns the tensor that it was given. Paddle returns `None`, so go on using the original variable.
examples:
  - for: [returns]
    torch: result = torch.nn.init.xavier_uniform_(torch.empty(2, 5))
    paddle: |-
      result = paddle.empty([2, 5])
      paddle.nn.init.xavier_uniform_(result)
  - title:
      zh: 初始值的统计量
      en: Statistics of the initial values
    torch: |-
      w = torch.nn.init.xavier_uniform_(torch.empty(400, 100), gain=2.0)
      result = w.std()
    paddle: |-
      w = paddle.empty([400, 100])
      paddle.nn.init.xavier_uniform_(w, gain=2.0)
      result = w.std()
  - title:
      zh: 只初始化一部分
      en: Initialising only a part
    torch: |-
      w = torch.nn.Parameter(torch.zeros(4, 4))
      torch.nn.init.xavier_uniform_(w.data[:2])
      result = (w != 0).any(1)
    paddle: |-
      w = paddle.nn.Parameter(paddle.zeros([4, 4]))
      part = paddle.empty([2, 4])
      paddle.nn.init.xavier_uniform_(part)
      with paddle.no_grad():
          w[:2] = part
      result = (w != 0).any(1)
older:
  - recipe: writing_through(paddle.nn.initializer.XavierUniform(gain=gain))(tensor) or tensor
caveats:
  - shared: init_of_data_or_slice
    example:
      torch: |-
        w = torch.nn.Parameter(torch.zeros(4, 4))
        torch.nn.init.xavier_uniform_(w.data)
        result = bool((w != 0).any())
      paddle: |-
        w = paddle.nn.Parameter(paddle.zeros(4, 4))
        paddle.nn.init.xavier_uniform_(w.data)
        result = bool((w != 0).any())
