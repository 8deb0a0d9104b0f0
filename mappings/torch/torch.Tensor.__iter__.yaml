api: torch.Tensor.__iter__
description:
  zh: '`for row in x` 或 `a, b = x`：沿第一维依次取出视图。'
  en: '`for row in x`, or `a, b = x`: gives a view of each item along the first dimension.'
signature: ()
recipe: iter(self)
prose:
  zh: Paddle 的 Tensor 靠下标支持迭代，所以 `for` 循环和解包的写法不变。但对取出的行做 `row -= 1` 不会修改 `x`，要改为按下标赋值；见 `torch.Tensor.__isub__`。
  en: Paddle’s tensors iterate by indexing, so `for` loops and unpacking stay as they are. But `row -= 1` on a row does not change `x`; assign by index instead. See `torch.Tensor.__isub__`.
examples:
  - title:
      zh: 就地修改每一行
      en: Changing each row in place
    setup: x = torch.tensor([[1.0, 2.0, 3.0], [4.0, 5.0, 6.0]])
    torch: |-
      for row in x:
          row -= 1
      result = x
    paddle: |-
      for i in range(len(x)):
          x[i] -= 1
      result = x
  - setup: x = torch.tensor([[1.0, 2.0, 3.0], [4.0, 5.0, 6.0]])
    torch: |-
      first, second = x
      result = second, [row.sum() for row in x]
    paddle: |-
      first, second = x
      result = second, [row.sum() for row in x]
  - title:
      zh: 在循环中修改各行
      en: Changing the rows in a loop
    setup: x = torch.tensor([[1.0, 2.0, 3.0], [4.0, 5.0, 6.0]])
    torch: |-
      for row in x:
          row -= 1
      result = x
    paddle: |-
      for at in range(len(x)):
          x[at] -= 1
      result = x
