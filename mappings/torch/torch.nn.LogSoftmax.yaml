api: torch.nn.LogSoftmax
description:
  zh: 数值稳定地计算 softmax 的对数。
  en: The logarithm of softmax, computed in a numerically stable way.
signature: (dim=None)
paddle:
  api: paddle.nn.LogSoftmax
  signature: (axis=-1, name=None)
params:
  - torch: dim
    paddle: axis
    differs: usage
    note:
      zh: 沿哪个维度归一化。不指定时，PyTorch 对零维、一维和三维输入取 0，其余取 1；Paddle 取最后一维。
      en: The dimension to normalise along. Left out, PyTorch takes 0 for 0-D, 1-D and 3-D input and 1 otherwise; Paddle takes the last.
    convert: '... if dim is None else dim'
examples:
  - setup: x = torch.randn(2, 3, 4)
    torch: result = torch.nn.LogSoftmax(dim=1)(x)
    paddle: result = paddle.nn.LogSoftmax(axis=1)(x)
  - for: [dim]
    title:
      zh: 三维输入而没有指定维度
      en: A 3-D input and no dimension given
    setup: x = torch.randn(2, 3, 4)
    torch: result = torch.nn.LogSoftmax()(x)
    paddle: result = paddle.nn.LogSoftmax(axis=0)(x)
caveats:
  - shared: log_softmax_floor
    when:
      device: cpu
    example:
      setup: x = torch.tensor([[0.0, -100.0, float('-inf')]])
      torch: result = torch.nn.LogSoftmax(dim=1)(x)
      paddle: result = paddle.nn.LogSoftmax(axis=1)(x)
    fix: {call: as_layer(log_softmax_without_floor)}
  - note:
      zh: 不给 `dim` 且输入不少于三维时，两边沿不同的维度归一化，且不报错。请写明 `axis`。
      en: Without `dim`, on input of three or more dimensions, the two silently normalise along different dimensions. Give `axis`.
    if: dim is None
    example:
      setup: x = torch.randn(2, 3, 4)
      torch: result = torch.nn.LogSoftmax()(x)
      paddle: result = paddle.nn.LogSoftmax()(x)
    remedy: result = paddle.nn.LogSoftmax(axis=0)(x)
