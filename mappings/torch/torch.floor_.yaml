api: torch.floor_
description:
  zh: 逐元素向下取整，数据类型不变；结果写回原 Tensor。
  en: Rounds each element down, keeping the dtype; the result is written in place.
signature: (input)
paddle:
  api: paddle.Tensor.floor_
  signature: (self, name=None)
recipe: input.floor_()
params:
  - torch: input
    paddle: self
    differs: usage
    note:
      zh: 要就地修改的 Tensor；Paddle 的写法是在它上面调用方法 `floor_`。
      en: The tensor to change in place; in Paddle, call the method `floor_` on it.
examples:
  - for: [input]
    setup: x = torch.tensor([-1.5, 0.25, 2.0])
    torch: result = torch.floor_(x)
    paddle: result = x.floor_()
caveats:
  - shared: in_place_on_view_gradient
    if: input.requires_grad
    example:
      setup: w = torch.tensor([0.1, -0.2, 0.3, 0.4], requires_grad=True)
      torch: |-
        x = w * 1
        torch.floor_(x[1:3])
        x.sum().backward()
        result = w.grad
      paddle: |-
        x = w * 1
        x[1:3].floor_()
        x.sum().backward()
        result = w.grad
