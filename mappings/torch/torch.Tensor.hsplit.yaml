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
    note:
      zh: 像 `x.hsplit(1, 2)` 这样逐个传入下标时，Paddle 把第一个整数当成块数、第二个当成 `name`，可能不报错却切出别的结果。请写成 `x.hsplit([1, 2])`。
      en: Given the indices one by one, as in `x.hsplit(1, 2)`, Paddle reads the first as a count and the second as `name`, and may silently split otherwise. Write `x.hsplit([1, 2])`.
    if: "'*sections' in passed"
    example:
      setup: x = torch.arange(12.0).reshape(3, 4)
      torch: result = x.hsplit(1, 3)
      paddle: result = x.hsplit(1, 3)
