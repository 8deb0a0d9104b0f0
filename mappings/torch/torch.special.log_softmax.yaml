api: torch.special.log_softmax
description:
  zh: 沿一个维度求 softmax 的对数。
  en: The logarithm of the softmax along a dimension.
signature: (input, dim, *, dtype=None)
paddle:
  api: paddle.nn.functional.log_softmax
  signature: (x, axis=-1, dtype=None, name=None)
params:
  - torch: input
    paddle: x
    note:
      zh: 未归一化的分数。
      en: The unnormalised scores.
  - torch: dim
    paddle: axis
    note:
      zh: 沿哪一维归一化。
      en: The dimension along which to normalise.
  - torch: dtype
    paddle: dtype
    note:
      zh: 计算前先把输入转成的数据类型。
      en: The dtype to which the input is cast before the computation.
examples:
  - setup: x = torch.tensor([[0.5, -1.0, 2.0], [1.0, 3.0, 0.0]])
    torch: result = torch.special.log_softmax(x, dim=1)
    paddle: result = paddle.nn.functional.log_softmax(x, axis=1)
caveats:
  - shared: log_softmax_floor
    when:
      device: cpu
    fix: {call: log_softmax_without_floor}
    example:
      setup: x = torch.tensor([[0.0, -100.0, -math.inf]])
      torch: result = torch.special.log_softmax(x, dim=1)
      paddle: result = paddle.nn.functional.log_softmax(x, axis=1)
  - shared: log_softmax_quadratic_time
    when: {device: cpu}
    fix: {call: log_softmax_without_floor}
