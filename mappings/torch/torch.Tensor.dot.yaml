api: torch.Tensor.dot
description:
  zh: 两个一维 Tensor 的点积，复数不取共轭。
  en: The dot product of two 1-D tensors, without conjugating complex ones.
signature: (tensor)
paddle:
  api: paddle.Tensor.dot
  signature: (y, name=None, *, out=None)
params:
  - torch: tensor
    paddle: y
    keyword_alias: true
    note:
      zh: 第二个向量，长度须与第一个相同。
      en: The second vector, as long as the first.
  - paddle: out
caveats:
  - shared: long_total_drifts
    when: {device: cpu}
    example:
      setup: x = torch.full((2_000_000,), 11.0)
      torch: result = x.dot(x / x)
      paddle: result = x.dot(x / x)
