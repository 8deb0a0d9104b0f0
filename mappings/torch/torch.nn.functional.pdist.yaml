api: torch.nn.functional.pdist
description:
  zh: 计算矩阵各行两两之间的距离，按上三角的顺序排成一维。
  en: The distance between every two rows of a matrix, flattened in upper-triangle order.
signature: (input, p=2)
paddle:
  api: paddle.nn.functional.pdist
  signature: (x, p=2.0, name=None)
params:
  - torch: input
    paddle: x
    note:
      zh: 每行一个向量的矩阵。
      en: A matrix with one vector to a row.
  - torch: p
    paddle: p
    note:
      zh: 距离所用范数的阶。
      en: The order of the norm that measures distance.
alternatives:
  - api: paddle.pdist
    note:
      zh: 它与上面的 Paddle API 是同一个函数。
      en: It is the same function as the Paddle API above.
