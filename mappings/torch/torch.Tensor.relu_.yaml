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
