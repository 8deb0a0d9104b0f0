api: torch.nn.utils.parameters_to_vector
description:
  zh: 把一组参数展平并拼成一个向量。
  en: Flattens parameters and joins them into one vector.
signature: (parameters)
paddle:
  api: paddle.nn.utils.parameters_to_vector
  signature: (parameters, name=None)
params:
  - torch: parameters
    paddle: parameters
    note:
      zh: 要拼接的参数；Paddle 只接受列表，生成器要先用 `list` 转换。
      en: The parameters to join. Paddle takes only a list; convert a generator with `list` first.
examples:
  - setup: |-
      w = torch.nn.Parameter(torch.tensor([1.0, -2.0, 3.0]))
      b = torch.nn.Parameter(torch.tensor([0.5]))
    torch: result = torch.nn.utils.parameters_to_vector([w, b])
    paddle: result = paddle.nn.utils.parameters_to_vector([w, b])
  - title:
      zh: 需要对结果求导
      en: Differentiating through the result
    setup: |-
      w = torch.nn.Parameter(torch.tensor([1.0, -2.0, 3.0]))
      b = torch.nn.Parameter(torch.tensor([0.5]))
    torch: |-
      (torch.nn.utils.parameters_to_vector([w, b]) ** 2).sum().backward()
      result = w.grad
    paddle: |-
      (paddle.concat([p.flatten() for p in [w, b]]) ** 2).sum().backward()
      result = w.grad
caveats:
  - note:
      zh: Paddle 的结果与参数之间没有计算图，用它算出的正则项不会给参数带来梯度，也不报错。
      en: Paddle's result has no graph back to the parameters, so a penalty computed from it gives them no gradient, and no error.
    inputs: [gradient]
    example:
      setup: |-
        w = torch.nn.Parameter(torch.tensor([1.0, -2.0, 3.0]))
        b = torch.nn.Parameter(torch.tensor([0.5]))
      torch: |-
        ((torch.nn.utils.parameters_to_vector([w, b]) ** 2).sum() + w.sum()).backward()
        result = w.grad
      paddle: |-
        ((paddle.nn.utils.parameters_to_vector([w, b]) ** 2).sum() + w.sum()).backward()
        result = w.grad
    remedy: |-
      ((paddle.concat([p.flatten() for p in [w, b]]) ** 2).sum() + w.sum()).backward()
      result = w.grad
  - note:
      zh: '`paddle.nn.Linear` 的权重是转置的，它的元素在向量里的次序与 PyTorch 不同，所以向量不能在两个框架之间直接传递。'
      en: The weight of `paddle.nn.Linear` is transposed, so its elements lie in another order in the vector, which therefore cannot be passed between the frameworks as it is.
    namesake: paddle.nn.Linear
    example:
      torch: |-
        model = torch.nn.Linear(2, 3)
        result = torch.nn.utils.parameters_to_vector(model.parameters())
      paddle: |-
        model = paddle.nn.Linear(2, 3)
        result = paddle.nn.utils.parameters_to_vector(model.parameters())
    remedy: |-
      model = paddle.compat.nn.Linear(2, 3)
      result = paddle.nn.utils.parameters_to_vector(model.parameters())
