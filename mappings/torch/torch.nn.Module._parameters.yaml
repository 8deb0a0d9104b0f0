api: torch.nn.Module._parameters
description:
  zh: 模块自己的参数，按名字存放。
  en: The module’s own parameters, by name.
paddle:
  api: paddle.nn.Layer._parameters
examples:
  - torch: |-
      layer = torch.nn.LayerNorm(2)
      result = dict(layer._parameters)
    paddle: |-
      layer = paddle.nn.LayerNorm(2)
      result = dict(layer._parameters)
caveats:
  - note:
      zh: 层没有偏置时，PyTorch 保留值为 `None` 的键，Paddle 则没有这个键。用 `get` 读取。
      en: For a layer without a bias, PyTorch keeps the key with the value `None`, while Paddle has no such key. Read it with `get`.
    if: any(value is None for value in self._parameters.values())
    example:
      torch: result = torch.nn.Conv2d(1, 1, 1, bias=False)._parameters['bias'] is None
      paddle: result = paddle.nn.Conv2d(1, 1, 1, bias=False)._parameters['bias'] is None
    remedy: result = paddle.nn.Conv2d(1, 1, 1, bias=False)._parameters.get('bias') is None
