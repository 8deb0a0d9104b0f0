api: torch.Tensor.log_softmax
description:
  zh: 数值稳定地计算 softmax 的对数。
  en: The logarithm of softmax, computed in a numerically stable way.
signature: (dim, dtype=None)
paddle:
  api: paddle.nn.functional.log_softmax
  signature: (x, axis=-1, dtype=None, name=None)
params:
  - torch: dim
    paddle: axis
    note:
      zh: 沿哪个维度归一化。
      en: The dimension to normalise along.
  - torch: dtype
    paddle: dtype
    note:
      zh: 计算前先把输入转成的类型。
      en: The type to which the input is cast first.
examples:
  - setup: x = torch.randn(2, 3, 4)
    torch: result = x.log_softmax(dim=1)
    paddle: result = paddle.nn.functional.log_softmax(x, axis=1)
older:
  - params:
      - torch: dtype
        action: rewrite
caveats:
  - shared: log_softmax_floor
    when:
      device: cpu
    fix: {call: log_softmax_without_floor}
    example:
      setup: x = torch.tensor([[0.0, -100.0, float('-inf')]])
      torch: result = x.log_softmax(dim=1)
      paddle: result = paddle.nn.functional.log_softmax(x, axis=1)
  - shared: log_softmax_quadratic_time
    when: {device: cpu}
    fix: {call: log_softmax_without_floor}
