api: torch.Tensor.is_set_to
description:
  zh: 两个 Tensor 是否以相同的起点、形状和步长指向同一块内存。
  en: Whether two tensors point at the same memory, with the same start, shape and strides.
signature: (tensor)
recipe: '(lambda a, b: (a.data_ptr(), a.shape, a.strides) == (b.data_ptr(), b.shape, b.strides))(self, tensor)'
examples:
  - setup: x = torch.arange(12.0).reshape(3, 4)
    torch: |-
      y = x.detach()
      result = x.is_set_to(y)
    paddle: |-
      y = x.detach()
      result = (x.data_ptr(), x.shape, x.strides) == (y.data_ptr(), y.shape, y.strides)
  - setup: x = torch.arange(12.0).reshape(3, 4)
    torch: result = [x.is_set_to(y) for y in (x.detach(), x.clone(), x[1:])]
    paddle: |-
      def view_of(t):
          return t.data_ptr(), t.shape, t.strides

      result = [view_of(x) == view_of(y) for y in (x.detach(), x.clone(), x[1:])]
probe:
  calls: ['sample(2, 3).is_set_to(sample(2, 3))']
caveats:
  - note:
      zh: 空 Tensor 都没有地址，改写后会把两个同形状的空 Tensor 当作共用内存。
      en: Empty tensors have no address, so the rewrite takes any two of one shape to share memory.
    inputs: [empty]
    example:
      setup: x, y = torch.zeros(0, 2), torch.zeros(0, 2)
      torch: result = x.is_set_to(y)
      paddle: result = (x.data_ptr(), x.shape, x.strides) == (y.data_ptr(), y.shape, y.strides)
