api: torch.broadcast_tensors
description:
  zh: 把多个 Tensor 广播到同一个形状。
  en: Broadcasts tensors to one common shape.
signature: (*tensors)
paddle:
  api: paddle.broadcast_tensors
  signature: (input, name=None)
params:
  - torch: tensors
    paddle: input
    differs: usage
    note:
      zh: 形状可以互相广播的若干 Tensor。
      en: Tensors whose shapes broadcast together.
    convert: list(tensors)
returns:
  note:
    zh: PyTorch 返回元组，Paddle 返回列表；解包和遍历的写法相同。
    en: PyTorch returns a tuple and Paddle a list; unpacking and iterating are the same.
examples:
  - for: [tensors]
    setup: a, b = torch.arange(3.0), torch.ones(2, 1)
    torch: result = torch.broadcast_tensors(a, b)
    paddle: result = paddle.broadcast_tensors([a, b])
  - title:
      zh: 数据类型不同
      en: With different dtypes
    setup: a, b = torch.arange(3.0), torch.tensor([[True], [False]])
    torch: result = torch.broadcast_tensors(a, b)
    paddle: |-
      shape = paddle.broadcast_shapes(a.shape, b.shape)
      result = [t.broadcast_to(shape) for t in (a, b)]
caveats:
  - note:
      zh: Paddle 要求所有输入的数据类型相同，否则要逐个调用 `broadcast_to`。
      en: Paddle needs all inputs in one dtype; otherwise call `broadcast_to` on each.
    example:
      setup: a, b = torch.arange(3.0), torch.tensor([[True], [False]])
      torch: result = torch.broadcast_tensors(a, b)
      paddle: result = paddle.broadcast_tensors([a, b])
