api: torch.Tensor.__iter__
description:
  zh: 返回沿第一维逐行取出视图的迭代器。
  en: Returns an iterator over views of the rows, along the first dimension.
signature: ()
recipe: iter(self)
prose:
  zh: 需要改写的只有显式调用 `x.__iter__()`，把它写成 `iter(x)`。`for` 循环和解包可以照搬：Tensor 没有这个方法时，Python 会按下标逐行取值。
  en: 'Only an explicit `x.__iter__()` needs rewriting, as `iter(x)`. `for` loops and unpacking stay as they are: where the method is missing, Python takes the rows by index.'
examples:
  - setup: x = torch.randn(2, 3)
    torch: result = next(x.__iter__())
    paddle: result = next(iter(x))
  - title:
      zh: 循环和解包的写法不变
      en: Loops and unpacking stay as they are
    setup: x = torch.tensor([[1.0, 2.0, 3.0], [4.0, 5.0, 6.0]])
    torch: |-
      first, second = x
      result = second, [row.sum() for row in x]
    paddle: |-
      first, second = x
      result = second, [row.sum() for row in x]
caveats:
  - note:
      zh: 在循环中用 `row -= 1` 这类运算符修改取出的行时，PyTorch 会改动 `x`，Paddle 却不会，且不报错。请改为按下标赋值，如 `x[i] -= 1`。
      en: Changing a row inside the loop with an operator such as `row -= 1` changes `x` in PyTorch, and silently does not in Paddle. Assign by index instead, as in `x[i] -= 1`.
    inputs: [changed-in-place]
    example:
      setup: x = torch.tensor([[1.0, 2.0, 3.0], [4.0, 5.0, 6.0]])
      torch: |-
        for row in x:
            row -= 1
        result = x
      paddle: |-
        for row in x:
            row -= 1
        result = x
    remedy: |-
      for i in range(len(x)):
          x[i] -= 1
      result = x
