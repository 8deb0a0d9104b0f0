api: torch.unbind
description:
  zh: 去掉一个维度，返回沿该维的所有切片。
  en: Removes a dimension and returns all the slices along it.
signature: (input, dim=0)
paddle:
  api: paddle.unbind
  signature: (input, axis=0)
params:
  - torch: input
    paddle: input
    note:
      zh: 要拆开的 Tensor。
      en: The tensor to take apart.
  - torch: dim
    paddle: axis
    keyword_alias: true
    note:
      zh: 要去掉的维度，其长度就是切片的个数。
      en: The dimension to remove; its length is the number of slices.
returns:
  note:
    zh: PyTorch 返回元组，Paddle 返回列表；解包和遍历的写法相同。
    en: PyTorch returns a tuple and Paddle a list; unpacking and iterating are the same.
examples:
  - title:
      zh: 把结果用作下标
      en: Indexing with the result
    setup: |-
      x = torch.arange(12.0).reshape(3, 4)
      points = torch.tensor([[0, 1], [2, 0]])
    torch: result = x[torch.unbind(points, 1)]
    paddle: result = x[tuple(paddle.unbind(points, 1))]
caveats:
  - shared: list_as_index
    example:
      setup: |-
        x = torch.arange(12.0).reshape(3, 4)
        points = torch.tensor([[0, 1], [2, 0]])
      torch: result = x[torch.unbind(points, 1)]
      paddle: result = x[paddle.unbind(points, 1)]
