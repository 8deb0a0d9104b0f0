api: torch.nn.functional.log_softmax
description:
  zh: 数值稳定地计算 softmax 的对数。
  en: The logarithm of softmax, computed in a numerically stable way.
signature: (input, dim=None, _stacklevel=3, dtype=None)
paddle:
  api: paddle.nn.functional.log_softmax
  signature: (x, axis=-1, dtype=None, name=None)
by_keyword: true
params:
  - torch: input
    paddle: x
    note:
      zh: 未归一化的分数。
      en: The unnormalised scores.
  - torch: dim
    paddle: axis
    note:
      zh: 沿哪个维度归一化；不指定时，PyTorch 对零维、一维和三维输入取 0，其余取 1。
      en: The dimension to normalise along; if none is given, PyTorch takes 0 for 0-D, 1-D and 3-D input, and 1 otherwise.
    set: 0 if input.ndim in (0, 1, 3) else 1
  - torch: _stacklevel
    action: drop
    note:
      zh: 弃用警告指向调用栈的第几层。
      en: The stack level that the deprecation warning points at.
  - torch: dtype
    paddle: dtype
    note:
      zh: 计算前先把输入转成的类型。
      en: The type to which the input is cast first.
examples:
  - setup: x = torch.randn(2, 3, 4)
    torch: result = torch.nn.functional.log_softmax(x, dim=1)
    paddle: result = paddle.nn.functional.log_softmax(x, axis=1)
  - title:
      zh: 原代码没有写 `dim`
      en: Where the source gives no `dim`
    setup: x = torch.randn(2, 3, 4)
    torch: result = torch.nn.functional.log_softmax(x)
    paddle: result = paddle.nn.functional.log_softmax(x, axis=0)
older:
  - params:
      - torch: dtype
        action: rewrite
caveats:
  - shared: log_softmax_floor
    when:
      device: cpu
    example:
      setup: x = torch.tensor([[0.0, -100.0, float('-inf')]])
      torch: result = torch.nn.functional.log_softmax(x, dim=1)
      paddle: result = paddle.nn.functional.log_softmax(x, axis=1)
    fix: {call: log_softmax_without_floor}
  - note:
      zh: 显式传入 `dim=None` 时 Paddle 报错。
      en: With an explicit `dim=None` Paddle raises.
    if: "'dim' in passed and dim is None"
    markdown: false
    example:
      setup: x = torch.tensor([[1.0, 2.0]])
      torch: result = torch.nn.functional.log_softmax(x, dim=None)
      paddle: result = paddle.nn.functional.log_softmax(x, axis=None)
    fix: {arguments: {dim: '0 if input.ndim in (0, 1, 3) else 1'}}
