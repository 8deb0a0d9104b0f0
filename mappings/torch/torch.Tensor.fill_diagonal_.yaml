api: torch.Tensor.fill_diagonal_
description:
  zh: 把主对角线填成同一个值，直接修改原 Tensor。
  en: Fills the main diagonal with one value, in place.
signature: (fill_value, wrap=False)
paddle:
  api: paddle.Tensor.fill_diagonal_
  signature: (value, offset=0, wrap=False, name=None)
prose:
  zh: 两者的参数顺序不同：Paddle 的第二个参数是 `offset`。
  en: 'The order of the arguments differs: Paddle’s second is `offset`.'
params:
  - torch: fill_value
    paddle: value
    note:
      zh: 填入的值。
      en: The value to fill in.
  - torch: wrap
    paddle: wrap
    note:
      zh: 行数多于列数时，是否每到最后一列就空一行再从头填起。
      en: In a tall matrix, whether to skip a row and start again after the last column.
  - paddle: offset
    note:
      zh: 填哪条对角线；PyTorch 只填主对角线。
      en: Which diagonal to fill; PyTorch fills only the main one.
caveats:
  - note:
      zh: 按位置传入 `wrap` 时，Paddle 把它当作 `offset`，抛出 `TypeError`。请写成 `wrap=True`。
      en: Given `wrap` by position, Paddle takes it for `offset` and raises `TypeError`. Write `wrap=True`.
    if: wrap and 'wrap=' not in passed
    avoided: true
    example:
      setup: x = torch.zeros(7, 3)
      torch: result = x.fill_diagonal_(1.0, True)
      paddle: result = x.fill_diagonal_(1.0, True)
  - shared: in_place_on_view_gradient
    if: input.requires_grad
    example:
      setup: w = torch.tensor([[0.1, 0.2], [-0.3, 0.4], [0.5, -0.6]], requires_grad=True)
      torch: |-
        x = w * 1
        x[1:3].fill_diagonal_(0.5)
        x.sum().backward()
        result = w.grad
      paddle: |-
        x = w * 1
        x[1:3].fill_diagonal_(0.5)
        x.sum().backward()
        result = w.grad
