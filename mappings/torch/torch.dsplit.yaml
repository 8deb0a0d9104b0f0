api: torch.dsplit
description:
  zh: 按深度切分，即沿第 2 维；输入至少要有三维。
  en: Cuts a tensor of three or more dimensions by depth, along dimension 2.
signature: (input, sections)
paddle:
  api: paddle.dsplit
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
  - setup: x = torch.arange(24.0).reshape(2, 3, 4)
    torch: result = torch.dsplit(x, [1, 3])
    paddle: result = paddle.dsplit(x, [1, 3])
caveats:
  - shared: pieces_are_copies
    example:
      setup: x = torch.arange(24.0).reshape(2, 3, 4)
      torch: |-
        torch.dsplit(x, 2)[0].fill_(-1.0)
        result = x
      paddle: |-
        paddle.dsplit(x, 2)[0].fill_(-1.0)
        result = x
    remedy: |-
      x[:, :, :2].fill_(-1.0)
      result = x
