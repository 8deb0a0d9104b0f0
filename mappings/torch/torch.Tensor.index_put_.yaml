api: torch.Tensor.index_put_
description:
  zh: 按一组下标写入或累加，相当于 `x[indices] = values`，直接修改原 Tensor。
  en: Writes or adds values at a tuple of indices, like `x[indices] = values`, in place.
signature: (indices, values, accumulate=False)
paddle:
  api: paddle.Tensor.index_put_
  signature: (indices, value, accumulate=False, name=None)
params:
  - torch: indices
    paddle: indices
    note:
      zh: 由 Tensor 组成的元组，每维一个整数下标，或者是 bool 掩码。
      en: 'A tuple of tensors: an integer index for each dimension, or a bool mask.'
  - torch: values
    paddle: value
    note:
      zh: 要写入的值，会广播到选中部分的形状。
      en: The values to write, broadcast to the shape of the selection.
  - torch: accumulate
    paddle: accumulate
    note:
      zh: 是否累加到原值上，而不是覆盖。
      en: Whether to add to the old values instead of replacing them.
examples:
  - setup: |-
      x = torch.arange(12.0).reshape(3, 4)
      rows, cols = torch.tensor([0, 2, 0]), torch.tensor([1, 3, 1])
      values = torch.tensor([10.0, 20.0, 30.0])
    torch: result = x.index_put_((rows, cols), values, accumulate=True)
    paddle: result = x.index_put_((rows, cols), values, accumulate=True)
caveats:
  - shared: in_place_on_view_gradient
    if: input.requires_grad or (torch.is_tensor(values) and values.requires_grad)
    example:
      setup: |-
        w = torch.tensor([0.1, 0.2, 0.3, 0.4], requires_grad=True)
        k = torch.tensor([2.0, 3.0])
        ids = torch.tensor([1, 0])
      torch: |-
        x = w * 1
        x[1:3].index_put_((ids,), k)
        x.sum().backward()
        result = w.grad
      paddle: |-
        x = w * 1
        x[1:3].index_put_((ids,), k)
        x.sum().backward()
        result = w.grad
