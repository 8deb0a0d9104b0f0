api: torch.nn.ParameterList
description:
  zh: 像列表一样保存并登记参数。
  en: Holds and registers parameters like a list.
signature: (values=None)
paddle:
  api: paddle.nn.ParameterList
  signature: (parameters=None)
prose:
  zh: Paddle 只接受 `paddle.nn.Parameter`，不会像 PyTorch 那样自动包装普通 Tensor；它也不支持负下标、切片和 `extend`，可以先转成 `list` 再取值，或逐个 `append`。
  en: 'Paddle takes only a `paddle.nn.Parameter`, and does not wrap a plain tensor as PyTorch does. Nor has it negative indices, slices or `extend`: index a `list` of it, or `append` one by one.'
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
      zh: 放入普通张量时 Paddle 报错，它只接受 `paddle.nn.Parameter`；PyTorch 会自动包装。
      en: Given a plain tensor Paddle raises an error, as it takes only a `paddle.nn.Parameter`; PyTorch wraps it.
    if: values is not None and not all(isinstance(value, torch.nn.Parameter) for value in values)
    markdown: false
    example:
      setup: x = torch.tensor([[1.0, 2.0], [-1.0, 0.5]])
      torch: result = torch.nn.ParameterList([x])[0]
      paddle: result = paddle.nn.ParameterList([x])[0]
    fix: {arguments: {values: '[value if isinstance(value, paddle.nn.Parameter) else paddle.nn.Parameter(value) for value in values]'}}
  - note:
      zh: 对它使用负下标、切片或 `extend` 时，Paddle 报错。
      en: A negative index, a slice or `extend` raises an error in Paddle.
    inputs: [later-use]
    markdown: false
    example:
      setup: x = torch.tensor([[1.0, 2.0], [-1.0, 0.5]])
      torch: result = torch.nn.ParameterList([torch.nn.Parameter(x)])[-1]
      paddle: result = paddle.nn.ParameterList([paddle.nn.Parameter(x)])[-1]
    remedy: result = list(paddle.nn.ParameterList([paddle.nn.Parameter(x)]))[-1]
