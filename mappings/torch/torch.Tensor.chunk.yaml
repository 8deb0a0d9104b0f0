api: torch.Tensor.chunk
description:
  zh: 沿一个维度切成至多 `chunks` 块，除最后一块外长度相同。
  en: Cuts a tensor along one dimension into at most `chunks` pieces, all but the last of one length.
signature: (chunks, dim=0)
paddle:
  api: paddle.Tensor.chunk
  signature: (chunks, axis=0, name=None)
params:
  - torch: chunks
    paddle: chunks
    note:
      zh: 希望切成几块。
      en: How many pieces to aim for.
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
  - title:
      zh: 长度能被整除
      en: When the length divides evenly
    setup: x = torch.arange(12.0).reshape(3, 4)
    torch: result = x.chunk(2, dim=1)
    paddle: result = x.chunk(2, dim=1)
  - title:
      zh: 任意长度
      en: For any length
    note:
      zh: 每块的长度向上取整，所以块数可能少于 `chunks`：这里是 3 块。`paddle.tensor_split` 会切成 4 块，不能代替。
      en: 'The length of a piece is rounded up, so there may be fewer than `chunks`: three here. `paddle.tensor_split` would make four, and is no substitute.'
    setup: x = torch.arange(9.0)
    torch: result = x.chunk(4)
    paddle: result = paddle.compat.split(x, math.ceil(x.shape[0] / 4))
caveats:
  - note:
      zh: 长度不能被 `chunks` 整除时，PyTorch 让最后一块短一些，Paddle 则报错。
      en: When `chunks` does not divide the length, PyTorch makes the last piece shorter and Paddle raises.
    if: input.shape[dim] % chunks != 0
    fix: {call: uneven_chunks}
    example:
      setup: x = torch.arange(5.0)
      torch: result = x.chunk(2)
      paddle: result = x.chunk(2)
  - shared: pieces_are_copies
    example:
      setup: x = torch.arange(12.0).reshape(3, 4)
      torch: |-
        x.chunk(2, dim=1)[0].fill_(-1.0)
        result = x
      paddle: |-
        x.chunk(2, dim=1)[0].fill_(-1.0)
        result = x
    remedy: |-
      x[:, :2].fill_(-1.0)
      result = x
