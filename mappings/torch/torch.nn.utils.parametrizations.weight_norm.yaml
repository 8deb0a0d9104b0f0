api: torch.nn.utils.parametrizations.weight_norm
description:
  zh: 把权重分解为大小和方向两个参数分别训练。
  en: Splits a weight into a magnitude and a direction that are trained separately.
signature: (module, name='weight', dim=0)
paddle:
  api: paddle.nn.utils.weight_norm
  signature: (layer, name='weight', dim=0)
params:
  - torch: module
    paddle: layer
    note:
      zh: 持有该参数的模块，会被就地修改。
      en: The module that holds the parameter; it is changed in place.
  - torch: name
    paddle: name
    note:
      zh: 要重新参数化的那个参数的名字。
      en: The name of the parameter to reparametrise.
  - torch: dim
    paddle: dim
    note:
      zh: 沿这一维的每个切片各有一个大小；为 `None` 时整个权重共用一个。
      en: Each slice along this dimension has a magnitude of its own; with `None` the whole weight shares one.
examples:
  - torch: |-
      layer = torch.nn.utils.parametrizations.weight_norm(torch.nn.Conv1d(2, 3, 2))
      result = list(layer.weight.shape)
    paddle: |-
      layer = paddle.nn.utils.weight_norm(paddle.nn.Conv1d(2, 3, 2))
      result = list(layer.weight.shape)
  - title:
      zh: 卷积层
      en: A convolution
    setup: x = torch.tensor([[[1.0, 2.0, -1.0], [0.5, -2.0, 3.0]]])
    torch: |-
      layer = torch.nn.utils.parametrizations.weight_norm(torch.nn.Conv1d(2, 3, 2))
      optimizer = torch.optim.SGD(layer.parameters(), lr=0.05)
      (layer(x) ** 2).sum().backward()
      optimizer.step()
      result = layer(x)
    paddle: |-
      layer = paddle.nn.utils.weight_norm(paddle.nn.Conv1D(2, 3, 2))
      optimizer = paddle.optimizer.SGD(0.05, layer.parameters())
      (layer(x) ** 2).sum().backward()
      optimizer.step()
      result = layer(x)
caveats:
  - note:
      zh: '`paddle.nn.Linear` 的权重是转置的，要用 `dim=1` 才对应 PyTorch 的 `dim=0`。照抄时初始输出相同，训练之后才出现差别。'
      en: The weight of `paddle.nn.Linear` is transposed, so it needs `dim=1` for PyTorch's `dim=0`. Left as it is, the first output agrees and the difference shows only after training.
    namesake: paddle.nn.Linear
    example:
      setup: x = torch.tensor([[1.0, 2.0], [-1.0, 0.5]])
      torch: |-
        layer = torch.nn.utils.parametrizations.weight_norm(torch.nn.Linear(2, 3))
        optimizer = torch.optim.SGD(layer.parameters(), lr=0.05)
        (layer(x) ** 2).sum().backward()
        optimizer.step()
        result = layer(x)
      paddle: |-
        layer = paddle.nn.utils.weight_norm(paddle.nn.Linear(2, 3))
        optimizer = paddle.optimizer.SGD(0.05, layer.parameters())
        (layer(x) ** 2).sum().backward()
        optimizer.step()
        result = layer(x)
    remedy: |-
      layer = paddle.nn.utils.weight_norm(paddle.nn.Linear(2, 3), dim=1)
      optimizer = paddle.optimizer.SGD(0.05, layer.parameters())
      (layer(x) ** 2).sum().backward()
      optimizer.step()
      result = layer(x)
  - note:
      zh: 搬运权重时，键名和形状都对不上：`parametrizations.weight` 下的 `original0`（大小）和 `original1`（方向）在 Paddle 中叫 `weight_g` 和 `weight_v`。`weight_g` 是一维的，要先展平。
      en: 'Weights that are carried over fit neither by key nor by shape: `original0` (the magnitude) and `original1` (the direction) under `parametrizations.weight` are `weight_g` and `weight_v` in Paddle. `weight_g` is one-dimensional, so flatten it first.'
    inputs: [saved-or-loaded]
    usual: true
    example:
      torch: |-
        layer = torch.nn.utils.parametrizations.weight_norm(torch.nn.Conv1d(2, 3, 2))
        result = list(layer.parametrizations.weight.original0.shape)
      paddle: |-
        layer = paddle.nn.utils.weight_norm(paddle.nn.Conv1D(2, 3, 2))
        result = list(layer.weight_g.shape)
    remedy: |-
      layer = paddle.nn.utils.weight_norm(paddle.nn.Conv1D(2, 3, 2))
      result = list(layer.weight_g.reshape([-1, 1, 1]).shape)
