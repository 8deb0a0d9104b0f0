api: torch.Tensor.zero_
description:
  zh: 就地把所有元素置为 0。
  en: Sets every element to zero in place.
signature: ()
paddle:
  api: paddle.Tensor.zero_
  signature: ()
examples:
  - setup: x = torch.tensor([[1.0, 0.0, 3.0], [0.0, 5.0, -6.0]])
    torch: |-
      x[:, 0].zero_()
      result = x
    paddle: |-
      x[:, 0].zero_()
      result = x
caveats:
  - shared: in_place_on_view_gradient
    if: input.requires_grad
    example:
      setup: w = torch.tensor([1.0, 2.0, 3.0, 4.0], requires_grad=True)
      torch: |-
        x = w * 1
        x[1:3].zero_()
        x.sum().backward()
        result = x, w.grad
      paddle: |-
        x = w * 1
        x[1:3].zero_()
        x.sum().backward()
        result = x, w.grad
    remedy: |-
      x = w * 1
      x[1:3] = 0.0
      x.sum().backward()
      result = x, w.grad
