api: torch.Tensor.index_reduce_
description:
  zh: 沿一个维度，把 `source` 的各切片归约到下标指定的切片上，直接修改原 Tensor。
  en: Reduces the slices of `source` into the slices that the index names along one dimension, in place.
signature: (dim, index, source, reduce, *, include_self=True)
recipe: paddle.assign(input.clone().scatter_reduce(dim, index.reshape([-1 if d == dim % input.ndim else 1 for d in range(input.ndim)]).expand_as(source), source, reduce, include_self=include_self), input)
examples:
  - note:
      zh: 把 `index` 变形为除 `dim` 外各维长度都是 1，再扩展到 `source` 的形状，就能交给 `scatter_reduce`。
      en: Reshape `index` to length 1 in every dimension but `dim`, and expand it to the shape of `source`; it then suits `scatter_reduce`.
    setup: |-
      x = torch.arange(12.0).reshape(3, 4)
      index = torch.tensor([2, 0, 2])
      source = torch.rand(3, 4)
    torch: result = x.index_reduce_(0, index, source, 'mean', include_self=False)
    paddle: |-
      spread = index.reshape([-1, 1]).expand_as(source)
      result = paddle.assign(x.clone().scatter_reduce(0, spread, source, 'mean', include_self=False), x)
caveats:
  - shared: zero_factor_gradient
    example:
      setup: |-
        x = torch.tensor([2.0, 3.0, 4.0])
        index = torch.tensor([2, 0])
        source = torch.tensor([0.0, 5.0], requires_grad=True)
      torch: |-
        x.clone().index_reduce_(0, index, source, 'prod').sum().backward()
        result = source.grad
      paddle: |-
        x.scatter_reduce(0, index, source, 'prod').sum().backward()
        result = source.grad
    remedy: |-
      x.scatter(index, x[index] * source).sum().backward()
      result = source.grad
  - shared: zero_input_factor_gradient
    example:
      setup: |-
        x = torch.tensor([0.0, 3.0], requires_grad=True)
        index = torch.tensor([0])
        source = torch.tensor([5.0])
      torch: |-
        x.clone().index_reduce_(0, index, source, 'prod').sum().backward()
        result = x.grad
      paddle: |-
        x.scatter_reduce(0, index, source, 'prod').sum().backward()
        result = x.grad
  - shared: in_place_on_view_gradient
    if: input.requires_grad
    example:
      setup: |-
        w = torch.tensor([0.1, -0.2, 0.3, 0.4], requires_grad=True)
        other = torch.tensor([0.5, 2.0])
      torch: |-
        x = w * 1
        x[1:3].index_reduce_(0, torch.tensor([0]), other[:1], "prod")
        x.sum().backward()
        result = w.grad
      paddle: |-
        x = w * 1
        paddle.assign(x[1:3].clone().scatter_reduce(0, paddle.tensor([0]).reshape([-1 if d == 0 % x[1:3].ndim else 1 for d in range(x[1:3].ndim)]).expand_as(other[:1]), other[:1], 'prod', include_self=True), x[1:3])
        x.sum().backward()
        result = w.grad
