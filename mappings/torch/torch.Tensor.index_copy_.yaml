api: torch.Tensor.index_copy_
description:
  zh: 沿一个维度，用 `source` 的各切片替换下标指定的切片，直接修改原 Tensor。
  en: Replaces the slices that the index names along one dimension with those of `source`, in place.
signature: (dim, index, source)
recipe: input.scatter_(index, source) if dim == 0 else input.put_along_axis_(index.reshape([-1 if d == dim % input.ndim else 1 for d in range(input.ndim)]), source, dim)
examples:
  - title:
      zh: 沿第 0 维
      en: Along dimension 0
    note:
      zh: '`dim=0` 时用 `scatter_(index, source)`，它按行替换。其他维度改用 `put_along_axis_`，并把 `index` 变形为除 `dim` 外各维长度都是 1。'
      en: For `dim=0` use `scatter_(index, source)`, which replaces rows. For another dimension use `put_along_axis_`, with `index` reshaped to length 1 everywhere but along `dim`.
    setup: |-
      x = torch.arange(12.0).reshape(3, 4)
      index = torch.tensor([2, 0])
      source = -torch.ones(2, 4)
    torch: result = x.index_copy_(0, index, source)
    paddle: result = x.scatter_(index, source)
  - title:
      zh: 沿任意维度
      en: Along any dimension
    setup: |-
      x = torch.arange(12.0).reshape(3, 4)
      index = torch.tensor([2, 0])
      source = torch.tensor([[1.0, 2.0], [3.0, 4.0], [5.0, 6.0]])
    torch: result = x.index_copy_(1, index, source)
    paddle: |-
      dim = 1
      shape = [-1 if d == dim else 1 for d in range(x.ndim)]
      result = x.put_along_axis_(index.reshape(shape), source, dim)
caveats:
  - shared: in_place_on_view_gradient
    if: input.requires_grad or (torch.is_tensor(source) and source.requires_grad)
    example:
      setup: |-
        w = torch.tensor([0.1, 0.2, 0.3, 0.4], requires_grad=True)
        k = torch.tensor([2.0, 3.0])
        ids = torch.tensor([1, 0])
      torch: |-
        x = w * 1
        x[1:3].index_copy_(0, ids, k)
        x.sum().backward()
        result = w.grad
      paddle: |-
        x = w * 1
        x[1:3].scatter_(ids, k)
        x.sum().backward()
        result = w.grad
