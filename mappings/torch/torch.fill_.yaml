api: torch.fill_
description:
  zh: 就地把所有元素设为同一个值，是 `Tensor.fill_` 的函数形式。
  en: 'Sets every element to one value in place: `Tensor.fill_` as a function.'
signature: (input, value)
paddle:
  api: paddle.Tensor.fill_
  signature: (self, value)
recipe: input.fill_(value.item() if paddle.is_tensor(value) else value)
params:
  - torch: input
    paddle: self
    differs: usage
    note:
      zh: 要就地修改的 Tensor；Paddle 的写法是在它上面调用方法 `fill_`。
      en: The tensor to change in place; in Paddle, call the method `fill_` on it.
  - torch: value
    paddle: value
    note:
      zh: 填入的值；是 Tensor 时，先用 `item()` 取出数值再传给 Paddle。
      en: The value to fill with; if it is a tensor, pass its `item()` to Paddle.
examples:
  - for: [input]
    setup: x = torch.arange(12.0).reshape(3, 4)
    torch: result = torch.fill_(x, 2.0)
    paddle: result = x.fill_(2.0)
probe:
  calls: ['torch.fill_(sample(2, 3), 2.0)']
caveats:
  - shared: in_place_on_view_gradient
    if: input.requires_grad
    example:
      setup: w = torch.tensor([0.1, -0.2, 0.3, 0.4], requires_grad=True)
      torch: |-
        x = w * 1
        torch.fill_(x[1:3], 0.5)
        x.sum().backward()
        result = w.grad
      paddle: |-
        x = w * 1
        x[1:3].fill_(0.5)
        x.sum().backward()
        result = w.grad
