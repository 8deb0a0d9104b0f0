api: torch.Tensor.masked_scatter_
description:
  zh: 把 `source` 的元素按顺序依次填入掩码为真的位置，直接修改原 Tensor。
  en: Fills the positions where a mask is true with the elements of `source`, in order, in place.
signature: (mask, source)
paddle:
  api: paddle.Tensor.masked_scatter_
  signature: (mask, value, name=None)
params:
  - torch: mask
    paddle: mask
    note:
      zh: bool 掩码，会广播到输入的形状。
      en: A bool mask, broadcast to the input's shape.
  - torch: source
    paddle: value
    note:
      zh: 展平后从头取用的值，个数不能少于掩码中为真的位置。
      en: Values used from the start once flattened; at least as many as the mask has true positions.
examples:
  - setup: |-
      x = torch.arange(12.0).reshape(3, 4)
      mask = torch.tensor([True, False, False, True])
      source = -torch.arange(1.0, 9.0)
    torch: result = x.masked_scatter_(mask, source)
    paddle: result = x.masked_scatter_(mask, source)
caveats:
  - shared: in_place_on_view_gradient
    if: input.requires_grad or (torch.is_tensor(source) and source.requires_grad)
    example:
      setup: |-
        w = torch.tensor([0.1, 0.2, 0.3, 0.4], requires_grad=True)
        k = torch.tensor([2.0, 3.0])
        mask = torch.tensor([True, False])
      torch: |-
        x = w * 1
        x[1:3].masked_scatter_(mask, k)
        x.sum().backward()
        result = w.grad
      paddle: |-
        x = w * 1
        x[1:3].masked_scatter_(mask, k)
        x.sum().backward()
        result = w.grad
