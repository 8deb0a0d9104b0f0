api: torch.log_softmax
description:
  zh: 数值稳定地计算 softmax 的对数。
  en: The logarithm of softmax, computed in a numerically stable way.
signature: (input, dim, dtype=None, *, out=None)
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
      zh: 沿哪个维度归一化。
      en: The dimension to normalise along.
  - torch: dtype
    paddle: dtype
    note:
      zh: 计算前先把输入转成的类型。
      en: The type to which the input is cast first.
  - torch: out
examples:
  - setup: x = torch.randn(2, 3, 4)
    torch: result = torch.log_softmax(x, dim=1)
    paddle: result = paddle.nn.functional.log_softmax(x, axis=1)
  - for: [out]
    setup: |-
      x = torch.tensor([[0.75, 0.25], [0.25, 0.5]])
      out = torch.zeros_like(x)
    torch: result = torch.log_softmax(x, 0, out=out)
    paddle: result = paddle.assign(paddle.nn.functional.log_softmax(x, axis=0), out)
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
      torch: result = torch.log_softmax(x, dim=1)
      paddle: result = paddle.nn.functional.log_softmax(x, axis=1)
  - shared: log_softmax_quadratic_time
    when: {device: cpu}
    fix: {call: log_softmax_without_floor}
