api: torch.stack
description:
  zh: 沿一个新的维度把多个形状相同的 Tensor 叠在一起。
  en: Stacks tensors of one shape along a new dimension.
signature: (tensors, dim=0, *, out=None)
paddle:
  api: paddle.stack
  signature: (x, axis=0, name=None, *, out=None)
params:
  - torch: tensors
    paddle: x
    keyword_alias: true
    note:
      zh: 要堆叠的 Tensor 序列，形状须完全相同。
      en: The tensors to stack, all of one shape.
  - torch: dim
    paddle: axis
    keyword_alias: true
    note:
      zh: 新维度在结果中的位置。
      en: Where the new dimension goes in the result.
  - torch: out
    paddle: out
examples:
  - title:
      zh: 数据类型不同
      en: With different dtypes
    setup: a, b = torch.tensor([0.5, 1.5]), torch.tensor([2, 3])
    torch: result = torch.stack([a, b])
    paddle: result = paddle.stack([a, b.astype('float32')])
caveats:
  - shared: joined_dtypes
    example:
      setup: a, b = torch.tensor([0.5, 1.5]), torch.tensor([2, 3])
      torch: result = torch.stack([a, b])
      paddle: result = paddle.stack([a, b])
