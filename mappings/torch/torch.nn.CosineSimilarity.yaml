api: torch.nn.CosineSimilarity
description:
  zh: 沿一个维度计算两组向量夹角的余弦。
  en: The cosine of the angle between two sets of vectors along one dimension.
signature: (dim=1, eps=1e-08)
paddle:
  api: paddle.nn.CosineSimilarity
  signature: (axis=1, eps=1e-08)
params:
  - torch: dim
    paddle: axis
    keyword_alias: true
    note:
      zh: 向量的分量所在的维度。
      en: The dimension that holds the vectors' components.
  - torch: eps
    paddle: eps
    note:
      zh: 避免除以零的下限；PyTorch 用于每个范数，Paddle 用于两个范数的乘积。
      en: 'The lower limit that avoids dividing by zero: on each norm in PyTorch, and on the product of both in Paddle.'
caveats:
  - note:
      zh: 两个范数的乘积小于 `eps` 时（默认设置下约为各自小于 `1e-4`），Paddle 的结果偏向零。
      en: When the product of the norms is below `eps`, by default when each is under about `1e-4`, Paddle's result shrinks towards zero.
    inputs: [boundary]
    example:
      setup: a, b = torch.tensor([[3e-6, 4e-6]]), torch.tensor([[4e-6, 3e-6]])
      torch: result = torch.nn.CosineSimilarity()(a, b)
      paddle: result = paddle.nn.CosineSimilarity()(a, b)
    remedy: result = (paddle.nn.functional.normalize(a, axis=1, epsilon=1e-8) * paddle.nn.functional.normalize(b, axis=1, epsilon=1e-8)).sum(axis=1)
  - note:
      zh: 两个输入的维数不同时（如一批向量对一个向量）Paddle 可能报错。
      en: Inputs of different ranks, such as a batch against one vector, can fail in Paddle.
    if: forward[0].ndim != forward[1].ndim
    example:
      setup: a, b = torch.tensor([[1.0, 2.0]]), torch.tensor([2.0, 1.0])
      torch: result = torch.nn.CosineSimilarity()(a, b)
      paddle: result = paddle.nn.CosineSimilarity()(a, b)
    fix: {call: as_layer(cosine_similarity_by_formula)}
  - shared: nan_of_infinity_lost
    example:
      setup: x, y = torch.tensor([[float('inf')]]), torch.tensor([[0.9]])
      torch: result = torch.nn.CosineSimilarity()(x, y)
      paddle: result = paddle.nn.CosineSimilarity()(x, y)
