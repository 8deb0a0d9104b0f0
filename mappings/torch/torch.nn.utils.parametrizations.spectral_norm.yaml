api: torch.nn.utils.parametrizations.spectral_norm
description:
  zh: 以参数化的方式把权重除以它的最大奇异值。
  en: Divides a weight by its largest singular value, as a parametrisation.
signature: (module, name='weight', n_power_iterations=1, eps=1e-12, dim=None)
paddle:
  api: paddle.nn.utils.spectral_norm
  signature: (layer, name='weight', n_power_iterations=1, eps=1e-12, dim=None)
prose:
  zh: 搬运权重时要改键名：`parametrizations.weight` 下的 `original`、`0._u` 和 `0._v` 在 Paddle 中叫 `weight_orig`、`weight_u` 和 `weight_v`。
  en: 'When carrying weights over, rename the keys: `original`, `0._u` and `0._v` under `parametrizations.weight` are `weight_orig`, `weight_u` and `weight_v` in Paddle.'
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
  - torch: n_power_iterations
    paddle: n_power_iterations
    note:
      zh: 训练时每次前向做几次幂迭代来估计最大奇异值。
      en: How many power iterations estimate the largest singular value in each training forward pass.
  - torch: eps
    paddle: eps
    note:
      zh: 归一化奇异向量时分母的下限。
      en: The least denominator when the singular vectors are normalised.
  - torch: dim
    paddle: dim
    note:
      zh: 输出通道所在的维度，不指定时按层的类型选择。
      en: The dimension of the output channels; chosen by the layer's type if not given.
examples:
  - note:
      zh: PyTorch 在注册时就先做幂迭代；Paddle 要在训练模式下做几次前向才能跟上。
      en: PyTorch runs power iterations as it registers; Paddle catches up after some forward passes in training mode.
    setup: |-
      x = torch.tensor([[1.0, 2.0], [-1.0, 0.5]])
      weight = torch.tensor([[3.0, 1.0], [1.0, 2.0], [0.0, 1.0]])
    torch: |-
      layer = torch.nn.Linear(2, 3, bias=False)
      layer.load_state_dict({'weight': weight})
      layer = torch.nn.utils.parametrizations.spectral_norm(layer)
      result = layer.eval()(x)
    paddle: |-
      layer = paddle.nn.Linear(2, 3, bias_attr=False)
      layer.load_state_dict({'weight': weight.T.contiguous()})
      layer = paddle.nn.utils.spectral_norm(layer)
      for _ in range(15):
          layer(x)
      result = layer.eval()(x)
caveats:
  - note:
      zh: 注册后立即推理时，Paddle 还没有做过幂迭代，除以的是随机的估计值；先在训练模式下做 15 次左右的前向。
      en: Evaluating straight after registering divides by a random estimate in Paddle, which has run no power iteration yet. First run about 15 forward passes in training mode.
    inputs: [later-use]
    signs: [eval]
    example:
      setup: |-
        x = torch.tensor([[1.0, 2.0], [-1.0, 0.5]])
        weight = torch.tensor([[3.0, 1.0], [1.0, 2.0], [0.0, 1.0]])
      torch: |-
        layer = torch.nn.Linear(2, 3, bias=False)
        layer.load_state_dict({'weight': weight})
        layer = torch.nn.utils.parametrizations.spectral_norm(layer)
        result = layer.eval()(x)
      paddle: |-
        layer = paddle.nn.Linear(2, 3, bias_attr=False)
        layer.load_state_dict({'weight': weight.T.contiguous()})
        layer = paddle.nn.utils.spectral_norm(layer)
        result = layer.eval()(x)
    remedy: |-
      layer = paddle.nn.Linear(2, 3, bias_attr=False)
      layer.load_state_dict({'weight': weight.T.contiguous()})
      layer = paddle.nn.utils.spectral_norm(layer)
      for _ in range(15):
          layer(x)
      result = layer.eval()(x)
