api: torch.Tensor.unbind
description:
  zh: 去掉一个维度，返回沿该维的所有切片。
  en: Removes a dimension and returns all the slices along it.
signature: (dim=0)
paddle:
  api: paddle.Tensor.unbind
  signature: (axis=0)
params:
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
    torch: result = x[points.unbind(1)]
    paddle: result = x[tuple(points.unbind(1))]
caveats:
  - shared: list_as_index
    example:
      setup: |-
        x = torch.arange(12.0).reshape(3, 4)
        points = torch.tensor([[0, 1], [2, 0]])
      torch: result = x[points.unbind(1)]
      paddle: result = x[points.unbind(1)]
