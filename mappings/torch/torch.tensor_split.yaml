api: torch.tensor_split
description:
  zh: 沿一个维度尽量均匀地切成几块，或在给定的下标处切开。
  en: Cuts a tensor along one dimension into nearly equal pieces, or at given indices.
signature: (input, tensor_indices_or_sections, dim=0)
paddle:
  api: paddle.tensor_split
  signature: (x, num_or_indices, axis=0, name=None)
params:
  - torch: input
    paddle: x
    keyword_alias: true
    note:
      zh: 要切分的 Tensor。
      en: The tensor to cut up.
  - torch: tensor_indices_or_sections
    paddle: num_or_indices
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
    torch: result = torch.tensor_split(x, 3)
    paddle: result = paddle.tensor_split(x, 3)
caveats:
  - note:
      zh: 份数或切分位置是 Tensor 时，Paddle 会报错。
      en: When the count or the cut points are a tensor, Paddle raises.
    if: torch.is_tensor(tensor_indices_or_sections)
    fix: {arguments: {tensor_indices_or_sections: tensor_indices_or_sections.tolist()}}
    example:
      setup: |-
        x = torch.arange(7.0)
        cuts = torch.tensor([1, 5])
      torch: result = torch.tensor_split(x, cuts)
      paddle: result = paddle.tensor_split(x, cuts)
  - shared: pieces_are_copies
    example:
      setup: x = torch.arange(12.0).reshape(3, 4)
      torch: |-
        torch.tensor_split(x, 2, dim=1)[0].fill_(-1.0)
        result = x
      paddle: |-
        paddle.tensor_split(x, 2, dim=1)[0].fill_(-1.0)
        result = x
    remedy: |-
      x[:, :2].fill_(-1.0)
      result = x
