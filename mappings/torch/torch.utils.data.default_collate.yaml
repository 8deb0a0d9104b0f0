api: torch.utils.data.default_collate
description:
  zh: 把一组样本按字段堆叠成一个批次，是 `DataLoader` 默认的整理函数。
  en: Stacks a list of samples field by field into a batch; it is the `DataLoader`'s default collate function.
signature: (batch)
paddle:
  api: paddle.io.dataloader.collate.default_collate_fn
  signature: (batch)
params:
  - torch: batch
    paddle: batch
    note:
      zh: 结构相同的样本组成的列表。
      en: A list of samples of one structure.
returns:
  action: rewrite
  note:
    zh: 数字和 NumPy 数组在 PyTorch 中被整理成 Tensor，在 Paddle 中仍是 NumPy 数组，要等 `DataLoader` 交付时才转成 Tensor。
    en: PyTorch collates numbers and NumPy arrays into tensors. Paddle gives NumPy arrays, which become tensors only as a `DataLoader` hands them over.
examples:
  - for: [returns]
    title:
      zh: 把 NumPy 数组转成 Tensor
      en: Turning NumPy arrays into tensors
    torch: result = torch.utils.data.default_collate([0, 1])
    paddle: result = paddle.to_tensor(paddle.io.dataloader.collate.default_collate_fn([0, 1]))
  - for: [returns]
    title:
      zh: 样本是元组
      en: With tuples for samples
    setup: batch = [(torch.tensor([1.0, 2.0]), 0), (torch.tensor([3.0, 4.0]), 1)]
    torch: |-
      x, y = torch.utils.data.default_collate(batch)
      result = x, y
    paddle: |-
      x, y = paddle.io.dataloader.collate.default_collate_fn(batch)
      result = x, paddle.to_tensor(y)
