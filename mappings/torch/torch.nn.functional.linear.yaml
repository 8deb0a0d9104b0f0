api: torch.nn.functional.linear
description:
  zh: 对最后一维做线性变换，即 `input @ weight.T + bias`。
  en: A linear map of the last dimension, `input @ weight.T + bias`.
signature: (input, weight, bias=None)
paddle:
  api: paddle.compat.nn.functional.linear
  signature: (input, weight, bias=None)
prose:
  zh: 不要只换前缀：同名的 `paddle.nn.functional.linear` 计算的是 `x @ weight + bias`，权重是方阵时不报错，结果却不对。要用它，须传入 `weight.T`。
  en: 'Do not just change the prefix: the namesake `paddle.nn.functional.linear` computes `x @ weight + bias`, and with a square weight raises nothing and is wrong. To use it, pass `weight.T`.'
params:
  - torch: input
    paddle: input
    note:
      zh: 形状为 `[*, in_features]` 的特征。
      en: Features of shape `[*, in_features]`.
  - torch: weight
    paddle: weight
    note:
      zh: 形状为 `[out_features, in_features]` 的权重。
      en: The weight, of shape `[out_features, in_features]`.
  - torch: bias
    paddle: bias
    note:
      zh: 加到每个输出特征上的偏置。
      en: What is added to each output feature.
examples:
  - setup: x, weight, bias = torch.randn(4, 3), torch.randn(2, 3), torch.randn(2)
    torch: result = torch.nn.functional.linear(x, weight, bias)
    paddle: result = paddle.compat.nn.functional.linear(x, weight, bias)
  - title:
      zh: 改用原生函数
      en: With the native function
    setup: x, weight, bias = torch.randn(4, 3), torch.randn(2, 3), torch.randn(2)
    torch: result = torch.nn.functional.linear(x, weight, bias)
    paddle: result = paddle.nn.functional.linear(x, weight.T, bias)
older:
  - paddle:
      api: paddle.nn.functional.linear
      signature: (x, weight, bias=None, name=None)
    params:
      - torch: input
        paddle: x
      - torch: weight
        paddle: weight
        convert: weight.T
    note:
      zh: '`paddle.nn.Linear` 的 `weight` 已经是转置的，传入时不要再加 `.T`。'
      en: The `weight` of a `paddle.nn.Linear` is already transposed, so pass it without `.T`.
probe:
  calls:
    - torch.nn.functional.linear(sample(2, 3), sample(2, 3), bias=sample(2))
    - torch.nn.functional.linear(sample(2, 3), sample(3, 3))
caveats:
  - note:
      zh: 同名的 `paddle.nn.functional.linear` 计算的是 `x @ weight + bias`，权重是方阵时不报错，结果却不对。要用它，须传入 `weight.T`。
      en: "The namesake `paddle.nn.functional.linear` computes `x @ weight + bias`, and with a square weight raises nothing and is wrong. To use it, pass `weight.T`."
    namesake: paddle.nn.functional.linear
    markdown: false
    example:
      setup: x, weight = torch.tensor([[1.0, 0.0]]), torch.tensor([[1.0, 2.0], [3.0, 4.0]])
      torch: result = torch.nn.functional.linear(x, weight)
      paddle: result = paddle.nn.functional.linear(x, weight)
    remedy: result = paddle.compat.nn.functional.linear(x, weight)
  - note:
      zh: 整数输入时 Paddle 以 float32 的精度计算，超过 `2**24` 的结果会被舍入。
      en: Paddle computes with integers only as exactly as float32 does, so results above `2**24` are rounded.
    if: not input.is_floating_point()
    inputs: [large]
    when:
      device: cpu
    example:
      setup: x, weight = torch.tensor([[16777217]]), torch.tensor([[6]])
      torch: result = torch.nn.functional.linear(x, weight)
      paddle: result = paddle.compat.nn.functional.linear(x, weight)
