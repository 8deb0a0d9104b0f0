api: torch.dot
description:
  zh: 两个一维 Tensor 的点积，复数不取共轭。
  en: The dot product of two 1-D tensors, without conjugating complex ones.
signature: (input, tensor, *, out=None)
paddle:
  api: paddle.dot
  signature: (x, y, name=None, *, out=None)
params:
  - torch: input
    paddle: x
    keyword_alias: true
    note:
      zh: 第一个向量。
      en: The first vector.
  - torch: tensor
    paddle: y
    keyword_alias: true
    note:
      zh: 第二个向量，长度须与第一个相同。
      en: The second vector, as long as the first.
  - torch: out
    paddle: out
caveats:
  - shared: long_total_drifts
    when: {device: cpu}
    example:
      setup: x = torch.full((2_000_000,), 11.0)
      torch: result = torch.dot(x, x / x)
      paddle: result = paddle.dot(x, x / x)
