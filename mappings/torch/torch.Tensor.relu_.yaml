api: torch.Tensor.relu_
description:
  zh: '`relu` 的就地版本，结果写回输入。'
  en: The in-place form of `relu`, which writes the result back to its input.
signature: ()
paddle:
  api: paddle.nn.functional.relu_
  signature: (x, name=None)
examples:
  - setup: x = torch.tensor([-2.0, -0.25, 0.5, 3.0])
    torch: result = x.relu_()
    paddle: result = paddle.nn.functional.relu_(x)
caveats:
  - shared: relu_of_nan
    when: {device: cpu}
    example:
      setup: x = torch.tensor([math.nan, 1.0])
      torch: result = x.relu_()
      paddle: result = paddle.nn.functional.relu_(x)
  - shared: in_place_on_view_gradient
    if: input.requires_grad
    example:
      setup: w = torch.tensor([0.1, -0.2, 0.3, 0.4], requires_grad=True)
      torch: |-
        x = w * 1
        x[1:3].relu_()
        x.sum().backward()
        result = w.grad
      paddle: |-
        x = w * 1
        paddle.nn.functional.relu_(x[1:3])
        x.sum().backward()
        result = w.grad
