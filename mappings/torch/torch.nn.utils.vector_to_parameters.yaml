api: torch.nn.utils.vector_to_parameters
description:
  zh: 把一个向量切开，依次写回各个参数。
  en: Splits a vector and writes the pieces back into the parameters.
signature: (vec, parameters)
paddle:
  api: paddle.nn.utils.vector_to_parameters
  signature: (vec, parameters, name=None)
params:
  - torch: vec
    paddle: vec
    note:
      zh: 依次存放各参数全部元素的一维 Tensor。
      en: A one-dimensional tensor with all the parameters' elements in turn.
  - torch: parameters
    paddle: parameters
    note:
      zh: 要写入的参数；Paddle 只接受列表，生成器要先用 `list` 转换。
      en: The parameters to write to. Paddle takes only a list; convert a generator with `list` first.
examples:
  - setup: |-
      w = torch.nn.Parameter(torch.tensor([1.0, -2.0, 3.0]))
      b = torch.nn.Parameter(torch.tensor([0.5]))
    torch: |-
      torch.nn.utils.vector_to_parameters(torch.arange(4.0), [w, b])
      result = w, b
    paddle: |-
      paddle.nn.utils.vector_to_parameters(paddle.arange(4.0), [w, b])
      result = w, b
caveats:
  - note:
      zh: '`paddle.nn.Linear` 的权重是转置的，它的元素在向量里的次序与 PyTorch 不同，所以向量不能在两个框架之间直接传递。'
      en: The weight of `paddle.nn.Linear` is transposed, so its elements lie in another order in the vector, which therefore cannot be passed between the frameworks as it is.
    namesake: paddle.nn.Linear
    example:
      setup: x = torch.tensor([[1.0, 2.0], [-1.0, 0.5]])
      torch: |-
        model = torch.nn.Linear(2, 3)
        torch.nn.utils.vector_to_parameters(torch.arange(9.0), model.parameters())
        result = model(x)
      paddle: |-
        model = paddle.nn.Linear(2, 3)
        paddle.nn.utils.vector_to_parameters(paddle.arange(9.0), model.parameters())
        result = model(x)
    remedy: |-
      model = paddle.compat.nn.Linear(2, 3)
      paddle.nn.utils.vector_to_parameters(paddle.arange(9.0), model.parameters())
      result = model(x)
