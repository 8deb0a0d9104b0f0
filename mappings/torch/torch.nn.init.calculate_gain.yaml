api: torch.nn.init.calculate_gain
description:
  zh: 返回某种激活函数推荐使用的初始化增益。
  en: Returns the recommended initialisation gain for an activation.
signature: (nonlinearity, param=None)
paddle:
  api: paddle.nn.initializer.calculate_gain
  signature: (nonlinearity, param=None)
params:
  - torch: nonlinearity
    paddle: nonlinearity
    note:
      zh: 激活函数或层的名字，如 `'relu'`、`'tanh'`。
      en: The name of the activation or layer, such as `'relu'` or `'tanh'`.
  - torch: param
    paddle: param
    note:
      zh: "`'leaky_relu'` 在负半轴的斜率，不指定时为 0.01。"
      en: The negative slope of `'leaky_relu'`; 0.01 if not given.
examples:
  - torch: result = torch.nn.init.calculate_gain('leaky_relu', 0.2)
    paddle: result = paddle.nn.initializer.calculate_gain('leaky_relu', 0.2)
probe:
  calls:
    - torch.nn.init.calculate_gain('relu')
    - torch.nn.init.calculate_gain('tanh')
    - torch.nn.init.calculate_gain('leaky_relu')
    - torch.nn.init.calculate_gain('linear')
    - torch.nn.init.calculate_gain('selu')
