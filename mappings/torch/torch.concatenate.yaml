api: torch.concatenate
description:
  zh: 沿一个已有的维度把多个 Tensor 首尾相接。
  en: Joins tensors end to end along an existing dimension.
signature: (tensors, dim=0, *, out=None)
paddle:
  api: paddle.concatenate
  signature: (x, axis=0, name=None, *, out=None)
params:
  - torch: tensors
    paddle: x
    keyword_alias: true
    note:
      zh: 要拼接的 Tensor 序列，除拼接的维度外形状相同。
      en: The tensors to join, alike in shape except along the joined dimension.
  - torch: dim
    paddle: axis
    keyword_alias: true
    note:
      zh: 沿哪个维度拼接。
      en: The dimension to join along.
  - torch: out
    paddle: out
older:
  - paddle:
      api: paddle.concat
caveats:
  - shared: joined_dtypes
    example:
      setup: a, b = torch.tensor([0.5, 1.5]), torch.tensor([2, 3])
      torch: result = torch.concatenate([a, b])
      paddle: result = paddle.concatenate([a, b])
  - shared: joined_empty_tensor
    example:
      setup: total, batch = torch.tensor([]), torch.ones(2, 3)
      torch: result = torch.concatenate([total, batch])
      paddle: result = paddle.concatenate([total, batch])
