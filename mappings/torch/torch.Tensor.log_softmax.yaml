api: torch.Tensor.log_softmax
url: search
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
  - title:
      zh: 保留很小的对数概率
      en: Keeping very small log-probabilities
    setup: x = torch.tensor([[0.0, -100.0, float('-inf')]])
    torch: result = x.log_softmax(dim=1)
    paddle: result = x - paddle.logsumexp(x, axis=1, keepdim=True)
caveats:
  - note:
      zh: 比最大值低 64 以上的分数，Paddle 都按低 64 计算，连用作掩码的 `-inf` 也变成约 -64。束搜索的得分和很大的损失会因此改变。
      en: Paddle treats any score more than 64 below the maximum as exactly 64 below, so even a masking `-inf` becomes about -64. That changes beam-search scores and large losses.
    when:
      device: cpu
    example:
      setup: x = torch.tensor([[0.0, -100.0, float('-inf')]])
      torch: result = x.log_softmax(dim=1)
      paddle: result = paddle.nn.functional.log_softmax(x, axis=1)
