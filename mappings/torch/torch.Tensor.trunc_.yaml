api: torch.Tensor.trunc_
description:
  zh: 逐元素向零取整，数据类型不变；结果写回原 Tensor。
  en: Rounds each element towards zero, keeping the dtype; the result is written in place.
signature: ()
paddle:
  api: paddle.Tensor.trunc_
  signature: (name=None)
caveats:
  - shared: in_place_on_view_gradient
    if: input.requires_grad
    example:
      setup: w = torch.tensor([0.1, 0.2, 0.3, 0.4], requires_grad=True)
      torch: |-
        x = w * 1
        x[1:3].trunc_()
        x.sum().backward()
        result = w.grad
      paddle: |-
        x = w * 1
        x[1:3].trunc_()
        x.sum().backward()
        result = w.grad
