api: torch.fill_
description:
  zh: 就地把所有元素设为同一个值，是 `Tensor.fill_` 的函数形式。
  en: 'Sets every element to one value in place: `Tensor.fill_` as a function.'
signature: (input, value)
recipe: input.fill_(value.item() if paddle.is_tensor(value) else value)
examples:
  - setup: x = torch.arange(12.0).reshape(3, 4)
    torch: result = torch.fill_(x, 2.0)
    paddle: result = x.fill_(2.0)
probe:
  calls: ['torch.fill_(sample(2, 3), 2.0)']
