api: torch.nn.utils.remove_weight_norm
description:
  zh: 去掉权重归一化，把大小和方向合并回普通的权重。
  en: Removes weight normalisation, merging the magnitude and direction back into a plain weight.
signature: (module, name='weight')
paddle:
  api: paddle.nn.utils.remove_weight_norm
  signature: (layer, name='weight')
params:
  - torch: module
    paddle: layer
    note:
      zh: 持有该参数的模块，会被就地修改。
      en: The module that holds the parameter; it is changed in place.
  - torch: name
    paddle: name
    note:
      zh: 做过权重归一化的那个参数的名字。
      en: The name of the parameter that was normalised.
examples:
  - setup: x = torch.tensor([[[1.0, 2.0, -1.0], [0.5, -2.0, 3.0]]])
    torch: |-
      layer = torch.nn.utils.weight_norm(torch.nn.Conv1d(2, 3, 2))
      torch.nn.utils.remove_weight_norm(layer)
      result = layer(x), sorted(layer.state_dict())
    paddle: |-
      layer = paddle.nn.utils.weight_norm(paddle.nn.Conv1D(2, 3, 2))
      paddle.nn.utils.remove_weight_norm(layer)
      result = layer(x), sorted(layer.state_dict())
  - title:
      zh: 其他名字的参数
      en: A parameter of another name
    torch: |-
      layer = torch.nn.LayerNorm(2)
      layer.gain = torch.nn.Parameter(torch.ones(2, 3))
      torch.nn.utils.weight_norm(layer, name='gain')
      torch.nn.utils.remove_weight_norm(layer, name='gain')
      result = layer.gain
    paddle: |-
      layer = paddle.nn.LayerNorm(2)
      layer.gain = paddle.nn.Parameter(paddle.ones(2, 3))
      paddle.nn.utils.weight_norm(layer, name='gain')
      paddle.nn.utils.remove_weight_norm(layer, name='gain')
      result = layer.gain
