api: torch.nn.ReLU
description:
  zh: 线性整流，即 `max(0, x)`。
  en: The rectifier, `max(0, x)`.
signature: (inplace=False)
paddle:
  api: paddle.nn.ReLU
  signature: (name=None)
params:
  - torch: inplace
caveats:
  - note:
      zh: PyTorch 保留 NaN，Paddle 把它变成 0，上游的数值错误可能因此被掩盖。
      en: PyTorch keeps NaN and Paddle turns it into 0, which can hide a numerical fault upstream.
    when:
      device: cpu
    example:
      setup: x = torch.tensor([float('nan'), 1.0])
      torch: result = torch.nn.ReLU()(x)
      paddle: result = paddle.nn.ReLU()(x)
