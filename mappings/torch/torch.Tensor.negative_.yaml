api: torch.Tensor.negative_
description:
  zh: 逐元素求相反数；结果写回原 Tensor。
  en: The negative of each element; the result is written in place.
signature: ()
paddle:
  api: paddle.Tensor.neg_
  signature: (name=None)
examples:
  - setup: x = torch.tensor([-1.5, 0.25, 2.0])
    torch: result = x.negative_()
    paddle: result = x.neg_()
caveats:
  - shared: in_place_on_view_gradient
    if: input.requires_grad
    example:
      setup: w = torch.tensor([0.1, 0.2, 0.3, 0.4], requires_grad=True)
      torch: |-
        x = w * 1
        x[1:3].negative_()
        x.sum().backward()
        result = w.grad
      paddle: |-
        x = w * 1
        x[1:3].neg_()
        x.sum().backward()
        result = w.grad
