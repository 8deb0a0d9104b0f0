api: torch.nn.Linear.weight
description:
  zh: 形状为 `[out_features, in_features]` 的权重。
  en: The weight, of shape `[out_features, in_features]`.
paddle:
  api: paddle.compat.nn.Linear.weight
examples:
  - torch: |-
      layer = torch.nn.Linear(2, 3)
      result = list(layer.weight.shape)
    paddle: |-
      layer = paddle.compat.nn.Linear(2, 3)
      result = list(layer.weight.shape)
older:
  - recipe: '...'
    note:
      zh: '`paddle.nn.Linear` 的权重是转置存放的。读取它的值时写 `weight.T`；初始化、赋值、冻结或读取 `grad` 时，要用 `weight` 本身。'
      en: '`paddle.nn.Linear` stores its weight transposed. Read its values as `weight.T`. To initialise, assign or freeze it, or to read its `grad`, use `weight` itself.'
caveats:
  - note:
      zh: '`paddle.nn.Linear` 的权重是转置的，形状为 `[in_features, out_features]`；方阵照搬时不会报错，结果却是错的。'
      en: The weight of `paddle.nn.Linear` is transposed, to `[in_features, out_features]`; a square one copied over raises nothing and gives wrong results.
    namesake: paddle.nn.Linear
    example:
      torch: result = list(torch.nn.Linear(2, 3).weight.shape)
      paddle: result = list(paddle.nn.Linear(2, 3).weight.shape)
    remedy: result = list(paddle.nn.Linear(2, 3).weight.T.shape)
