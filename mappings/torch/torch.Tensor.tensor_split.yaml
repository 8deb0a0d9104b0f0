api: torch.Tensor.tensor_split
description:
  zh: 沿一个维度尽量均匀地切成几块，或在给定的下标处切开。
  en: Cuts a tensor along one dimension into nearly equal pieces, or at given indices.
signature: (indices, dim=0)
paddle:
  api: paddle.Tensor.tensor_split
  signature: (num_or_indices, axis=0, name=None)
params:
  - torch: indices
    paddle: num_or_indices
    keyword_alias: true
    note:
      zh: 整数表示切成几块，各块长度至多相差 1；列表表示在哪些下标处切开。
      en: An integer is the number of pieces, whose lengths differ by at most 1; a list gives the indices to cut at.
  - torch: dim
    paddle: axis
    keyword_alias: true
    note:
      zh: 沿哪个维度切分。
      en: The dimension to cut along.
returns:
  note:
    zh: PyTorch 返回元组，Paddle 返回列表；解包和遍历的写法相同。
    en: PyTorch returns a tuple and Paddle a list; unpacking and iterating are the same.
examples:
  - setup: x = torch.arange(7.0)
    torch: result = x.tensor_split(3)
    paddle: result = x.tensor_split(3)
caveats:
  - note:
      zh: 份数或切分位置是 Tensor 时，Paddle 会报错。
      en: When the count or the cut points are a tensor, Paddle raises.
    if: torch.is_tensor(indices)
    fix: {arguments: {indices: indices.tolist()}}
    example:
      setup: |-
        x = torch.arange(7.0)
        cuts = torch.tensor([1, 5])
      torch: result = x.tensor_split(cuts)
      paddle: result = x.tensor_split(cuts)
  - shared: pieces_are_copies
    example:
      setup: x = torch.arange(12.0).reshape(3, 4)
      torch: |-
        x.tensor_split(2, dim=1)[0].fill_(-1.0)
        result = x
      paddle: |-
        x.tensor_split(2, dim=1)[0].fill_(-1.0)
        result = x
    remedy: |-
      x[:, :2].fill_(-1.0)
      result = x
