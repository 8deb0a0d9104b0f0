api: torch.Tensor.hsplit
description:
  zh: 按列切分，即沿第 1 维；一维 Tensor 则沿第 0 维。
  en: 'Cuts a tensor by columns: along dimension 1, or 0 for a vector.'
signature: (sections)
paddle:
  api: paddle.Tensor.hsplit
  signature: (num_or_indices, name=None)
params:
  - torch: sections
    paddle: num_or_indices
    note:
      zh: 整数表示等分成几块；列表表示在哪些下标处切开。
      en: An integer is the number of equal pieces; a list gives the indices to cut at.
returns:
  note:
    zh: PyTorch 返回元组，Paddle 返回列表；解包和遍历的写法相同。
    en: PyTorch returns a tuple and Paddle a list; unpacking and iterating are the same.
examples:
  - setup: x = torch.arange(12.0).reshape(3, 4)
    torch: result = x.hsplit([1, 3])
    paddle: result = x.hsplit([1, 3])
caveats:
  - shared: pieces_are_copies
    example:
      setup: x = torch.arange(12.0).reshape(3, 4)
      torch: |-
        x.hsplit(2)[0].fill_(-1.0)
        result = x
      paddle: |-
        x.hsplit(2)[0].fill_(-1.0)
        result = x
    remedy: |-
      x[:, :2].fill_(-1.0)
      result = x
  - shared: integers_one_by_one
    if: "'*sections' in passed"
    example:
      setup: x = torch.arange(12.0).reshape(3, 4)
      torch: result = x.hsplit(1, 3)
      paddle: result = x.hsplit(1, 3)
    remedy: result = x.hsplit([1, 3])
