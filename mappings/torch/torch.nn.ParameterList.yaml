api: torch.nn.ParameterList
description:
  zh: 像列表一样保存并登记参数。
  en: Holds and registers parameters like a list.
signature: (values=None)
paddle:
  api: paddle.nn.ParameterList
  signature: (parameters=None)
params:
  - torch: values
    paddle: parameters
    note:
      zh: 最初放入的参数。
      en: The parameters that it starts with.
examples:
  - setup: x = torch.tensor([[1.0, 2.0], [-1.0, 0.5]])
    torch: |-
      weights = torch.nn.ParameterList([x])
      weights.extend([x * 2])
      result = weights[-1], list(weights.state_dict())
    paddle: |-
      weights = paddle.nn.ParameterList([paddle.nn.Parameter(x)])
      for value in [x * 2]:
          weights.append(paddle.nn.Parameter(value))
      result = weights[len(weights) - 1], list(weights.state_dict())
caveats:
  - note:
      zh: PyTorch 会把普通 Tensor 自动包装成参数，Paddle 只接受 `paddle.nn.Parameter`。
      en: PyTorch wraps plain tensors as parameters; Paddle takes only a `paddle.nn.Parameter`.
    example:
      setup: x = torch.tensor([[1.0, 2.0], [-1.0, 0.5]])
      torch: result = torch.nn.ParameterList([x])[0]
      paddle: result = paddle.nn.ParameterList([x])[0]
  - note:
      zh: Paddle 的 `ParameterList` 不支持负数下标、切片和 `extend`。
      en: Paddle's `ParameterList` has no negative indices, slices or `extend`.
    example:
      setup: x = torch.tensor([[1.0, 2.0], [-1.0, 0.5]])
      torch: result = torch.nn.ParameterList([torch.nn.Parameter(x)])[-1]
      paddle: result = paddle.nn.ParameterList([paddle.nn.Parameter(x)])[-1]
