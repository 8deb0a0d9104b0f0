api: torch.nn.ParameterDict
description:
  zh: 像字典一样保存并登记参数。
  en: Holds and registers parameters like a dict.
signature: (parameters=None)
paddle:
  api: paddle.nn.ParameterDict
  signature: (parameters=None)
params:
  - torch: parameters
    paddle: parameters
    note:
      zh: 最初放入的名字和参数。
      en: The names and parameters that it starts with.
examples:
  - note:
      zh: Paddle 没有 `keys`、`values`、`items`、`get` 和 `pop`，要遍历键再取值。
      en: Paddle has no `keys`, `values`, `items`, `get` or `pop`; iterate over the keys and index.
    setup: x = torch.tensor([[1.0, 2.0], [-1.0, 0.5]])
    torch: |-
      weights = torch.nn.ParameterDict({'b': torch.nn.Parameter(x), 'a': torch.nn.Parameter(x * 2)})
      result = list(weights.items())
    paddle: |-
      weights = paddle.nn.ParameterDict({'b': paddle.nn.Parameter(x), 'a': paddle.nn.Parameter(x * 2)})
      result = [(key, weights[key]) for key in sorted(weights)]
caveats:
  - note:
      zh: 传入普通的 `dict` 时，PyTorch 按键排序，Paddle 保持插入的顺序。
      en: Given a plain `dict`, PyTorch sorts the keys, and Paddle keeps their order.
    if: parameters is not None
    inputs: [parameters-listed, iterated]
    example:
      setup: x = torch.tensor([[1.0, 2.0], [-1.0, 0.5]])
      torch: |-
        weights = torch.nn.ParameterDict({'b': torch.nn.Parameter(x), 'a': torch.nn.Parameter(x * 2)})
        result = list(weights)
      paddle: |-
        weights = paddle.nn.ParameterDict({'b': paddle.nn.Parameter(x), 'a': paddle.nn.Parameter(x * 2)})
        result = list(weights)
    remedy: |-
      weights = paddle.nn.ParameterDict({'b': paddle.nn.Parameter(x), 'a': paddle.nn.Parameter(x * 2)})
      result = sorted(weights)
  - note:
      zh: 放入普通张量时 Paddle 报错，它只接受 `paddle.nn.Parameter`；PyTorch 会自动包装。
      en: Given a plain tensor Paddle raises an error, as it takes only a `paddle.nn.Parameter`; PyTorch wraps it.
    if: parameters is not None and not all(isinstance(value, torch.nn.Parameter) for value in dict(parameters).values())
    example:
      setup: x = torch.tensor([[1.0, 2.0], [-1.0, 0.5]])
      torch: "result = torch.nn.ParameterDict({'a': x})['a']"
      paddle: "result = paddle.nn.ParameterDict({'a': x})['a']"
    fix: {arguments: {parameters: '{key: value if isinstance(value, paddle.nn.Parameter) else paddle.nn.Parameter(value) for key, value in dict(parameters).items()}'}}
