api: torch.utils.data.TensorDataset
description:
  zh: 把若干 Tensor 沿第 0 维对齐，每个样本是各 Tensor 的一行。
  en: Lines tensors up along dimension 0; a sample is one row of each.
signature: (*tensors)
paddle:
  api: paddle.io.TensorDataset
  signature: (tensors)
params:
  - torch: '*tensors'
    paddle: tensors
    differs: usage
    note:
      zh: 第 0 维等长的 Tensor；PyTorch 逐个传入，Paddle 放在一个列表里。
      en: Tensors of equal length in dimension 0; PyTorch takes them one by one, Paddle in a list.
    convert: list(tensors)
examples:
  - for: [tensors]
    setup: |-
      x = torch.arange(10).reshape(5, 2)
      y = torch.tensor([0, 1, 0, 1, 1])
    torch: |-
      dataset = torch.utils.data.TensorDataset(x, y)
      result = len(dataset), dataset[1]
    paddle: |-
      dataset = paddle.io.TensorDataset([x, y])
      result = len(dataset), dataset[1]
caveats:
  - note:
      zh: 只有一个 Tensor 时也要写成 `[x]`。否则 Paddle 不报错，却把它的每一行当作一个字段，取出的样本成了它的列。
      en: A single tensor must be written `[x]` too. Otherwise Paddle raises no error but takes each row for a field, so that the samples are its columns.
    if: len(tensors) == 1
    example:
      setup: x = torch.arange(6.0).reshape(3, 2)
      torch: result = torch.utils.data.TensorDataset(x)[0]
      paddle: result = paddle.io.TensorDataset(x)[0]
    avoided: true
