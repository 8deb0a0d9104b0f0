api: torch.Tensor.__index__
description:
  zh: 让单元素的整数 Tensor 可以用作列表的下标或 `range` 的参数。
  en: Lets an integer tensor of one element index a list or bound a `range`.
signature: ()
paddle:
  api: paddle.Tensor.__index__
  signature: ()
examples:
  - setup: n = torch.tensor(2)
    torch: result = [10, 20, 30][n], len(range(n))
    paddle: result = [10, 20, 30][n], len(range(n))
probe:
  inputs:
    self: torch.tensor(2)
caveats:
  - shared: operator_needs_0d
    example:
      setup: n = torch.tensor([2])
      torch: result = [10, 20, 30][n.__index__()]
      paddle: result = [10, 20, 30][n.__index__()]
