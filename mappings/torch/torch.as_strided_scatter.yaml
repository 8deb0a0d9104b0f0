api: torch.as_strided_scatter
description:
  zh: 返回输入的副本，其中按形状和步长选出的元素换成 `src`。
  en: A copy of the input in which the elements picked by a shape and strides are replaced by `src`.
signature: (input, src, size, stride, storage_offset=None)
prose:
  zh: 先对下标序列取同样的视图，加上 `storage_offset`，再按这些下标写入。示例假定输入连续。
  en: Take the same view of a sequence of indices, add `storage_offset`, and write at those indices. The example assumes a contiguous input.
examples:
  - setup: |-
      x = torch.arange(12.0).reshape(3, 4)
      src = -torch.ones(2, 2)
    torch: result = torch.as_strided_scatter(x, src, (2, 2), (4, 2), 1)
    paddle: |-
      index = paddle.arange(x.numel()).as_strided((2, 2), (4, 2)) + 1
      result = paddle.scatter(x.flatten(), index.flatten(), src.flatten()).reshape(x.shape)
