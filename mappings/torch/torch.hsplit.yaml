api: torch.hsplit
description:
  zh: 按列切分，即沿第 1 维；一维 Tensor 则沿第 0 维。
  en: 'Cuts a tensor by columns: along dimension 1, or 0 for a vector.'
signature: (input, sections)
paddle:
  api: paddle.hsplit
  signature: (x, num_or_indices, name=None)
params:
  - torch: input
    paddle: x
    note:
      zh: 要切分的 Tensor。
      en: The tensor to cut up.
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
    torch: result = torch.hsplit(x, [1, 3])
    paddle: result = paddle.hsplit(x, [1, 3])
caveats:
  - shared: pieces_are_copies
    example:
      setup: x = torch.arange(12.0).reshape(3, 4)
      torch: |-
        torch.hsplit(x, 2)[0].fill_(-1.0)
        result = x
      paddle: |-
        paddle.hsplit(x, 2)[0].fill_(-1.0)
        result = x
    remedy: |-
      x[:, :2].fill_(-1.0)
      result = x
