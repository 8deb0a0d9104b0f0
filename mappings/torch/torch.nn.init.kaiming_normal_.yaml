api: torch.nn.init.kaiming_normal_
description:
  zh: 按 Kaiming 方法用正态分布就地初始化，方差由扇入或扇出决定。
  en: Initialises in place by Kaiming's method from a normal distribution, with a variance set by the fan-in or the fan-out.
signature: (tensor, a=0, mode='fan_in', nonlinearity='leaky_relu', generator=None)
paddle:
  api: paddle.nn.init.kaiming_normal_
  signature: (tensor, a=0, mode='fan_in', nonlinearity='leaky_relu')
recipe: paddle.nn.init.kaiming_normal_(tensor, a=a, mode=('fan_out' if tensor.ndim == 2 else 'fan_in') if mode == 'fan_in' else ('fan_in' if tensor.ndim == 2 else 'fan_out'), nonlinearity=nonlinearity) or tensor
params:
  - torch: tensor
    paddle: tensor
  - torch: a
    paddle: a
    note:
      zh: "`'leaky_relu'` 在负半轴的斜率。"
      en: The negative slope of `'leaky_relu'`.
  - torch: mode
    paddle: mode
    note:
      zh: "`'fan_in'` 保持前向的方差，`'fan_out'` 保持反向的方差。"
      en: "`'fan_in'` preserves the variance going forward, `'fan_out'` going backward."
  - torch: nonlinearity
    paddle: nonlinearity
    note:
      zh: 该层之后的激活函数的名字，用来确定增益。
      en: The name of the activation after the layer, which sets the gain.
  - torch: generator
returns:
  action: rewrite
  note:
    zh: PyTorch 返回传入的 Tensor；Paddle 返回 `None`，之后要继续使用原来的变量。
    en: PyTorch returns the tensor that it was given. Paddle returns `None`, so go on using the original variable.
examples:
  - for: [returns]
    torch: result = torch.nn.init.kaiming_normal_(torch.empty(8, 4, 3, 3))
    paddle: |-
      result = paddle.empty([8, 4, 3, 3])
      paddle.nn.init.kaiming_normal_(result)
  - for: [returns]
    title:
      zh: 卷积核
      en: A convolution kernel
    torch: |-
      w = torch.nn.init.kaiming_normal_(torch.empty(64, 16, 3, 3), mode='fan_out', nonlinearity='relu')
      result = w.std()
    paddle: |-
      w = paddle.empty([64, 16, 3, 3])
      paddle.nn.init.kaiming_normal_(w, mode='fan_out', nonlinearity='relu')
      result = w.std()
  - title:
      zh: '`paddle.nn.Linear` 的权重'
      en: The weight of `paddle.nn.Linear`
    note:
      zh: 它的权重本来就是转置的，不用改 `mode`。
      en: Its weight is transposed already, so `mode` stays.
    torch: |-
      layer = torch.nn.Linear(100, 400)
      torch.nn.init.kaiming_normal_(layer.weight)
      result = layer.weight.std()
    paddle: |-
      layer = paddle.nn.Linear(100, 400)
      paddle.nn.init.kaiming_normal_(layer.weight)
      result = layer.weight.std()
  - title:
      zh: 形状与 PyTorch 相同的矩阵
      en: A matrix shaped as in PyTorch
    torch: |-
      w = torch.nn.init.kaiming_normal_(torch.empty(400, 100), mode='fan_in')
      result = w.std()
    paddle: |-
      w = paddle.empty([400, 100])
      paddle.nn.init.kaiming_normal_(w, mode='fan_out')
      result = w.std()
  - title:
      zh: 只初始化一部分
      en: Initialising only a part
    torch: |-
      w = torch.nn.Parameter(torch.zeros(4, 4))
      torch.nn.init.kaiming_normal_(w.data[:2])
      result = (w != 0).any(1)
    paddle: |-
      w = paddle.nn.Parameter(paddle.zeros([4, 4]))
      part = paddle.empty([2, 4])
      paddle.nn.init.kaiming_normal_(part)
      with paddle.no_grad():
          w[:2] = part
      result = (w != 0).any(1)
older:
  - recipe: writing_through(paddle.nn.initializer.KaimingNormal(tensor.size // tensor.shape[0 if mode == 'fan_in' else 1], a, nonlinearity))(tensor) or tensor
    note:
      zh: 它按 torch 的布局计算扇入和扇出，所以 `paddle.nn.Linear` 的权重要写成 `weight.T`。
      en: It counts the fans in torch's layout, so give it the weight of a `paddle.nn.Linear` as `weight.T`.
caveats:
  - note:
      zh: 对不是方阵的二维 Tensor，Paddle 把第 0 维当作扇入，PyTorch 是第 1 维，方差因此不同。权重形状与 PyTorch 相同时（自定义参数、嵌入表、`paddle.compat.nn.Linear`），请互换 `'fan_in'` 和 `'fan_out'`。
      en: For a 2-D tensor that is not square, Paddle takes dimension 0 as the fan-in and PyTorch dimension 1, so the variances differ. Where the weight has PyTorch’s shape (your own parameters, embedding tables, `paddle.compat.nn.Linear`), swap `'fan_in'` and `'fan_out'`.
    if: tensor.ndim == 2 and tensor.shape[0] != tensor.shape[1]
    example:
      torch: |-
        w = torch.empty(400, 100)
        torch.nn.init.kaiming_normal_(w)
        result = w.std()
      paddle: |-
        w = paddle.empty([400, 100])
        paddle.nn.init.kaiming_normal_(w)
        result = w.std()
    avoided: true
  - shared: init_of_data_or_slice
    example:
      torch: |-
        w = torch.nn.Parameter(torch.zeros(4, 4))
        torch.nn.init.kaiming_normal_(w.data)
        result = bool((w != 0).any())
      paddle: |-
        w = paddle.nn.Parameter(paddle.zeros(4, 4))
        paddle.nn.init.kaiming_normal_(w.data)
        result = bool((w != 0).any())
