api: torch.nn.utils.spectral_norm
description:
  zh: 把权重除以它的最大奇异值，常用于稳定 GAN 判别器的训练。
  en: Divides a weight by its largest singular value, often to stabilise a GAN's discriminator.
signature: (module, name='weight', n_power_iterations=1, eps=1e-12, dim=None)
paddle:
  api: paddle.nn.utils.spectral_norm
  signature: (layer, name='weight', n_power_iterations=1, eps=1e-12, dim=None)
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
      zh: 幂迭代从随机向量出发，收敛之后两边才一致。
      en: The power iteration starts from random vectors, so the two agree only once it has converged.
    setup: |-
      x = torch.tensor([[1.0, 2.0], [-1.0, 0.5]])
      weight = torch.tensor([[3.0, 1.0], [1.0, 2.0], [0.0, 1.0]])
    torch: |-
      layer = torch.nn.Linear(2, 3, bias=False)
      layer.load_state_dict({'weight': weight})
      layer = torch.nn.utils.spectral_norm(layer, n_power_iterations=30)
      result = layer(x)
    paddle: |-
      layer = paddle.nn.Linear(2, 3, bias_attr=False)
      layer.load_state_dict({'weight': weight.T.contiguous()})
      layer = paddle.nn.utils.spectral_norm(layer, n_power_iterations=30)
      result = layer(x)
