api: torch.Tensor.narrow_copy
description:
  zh: 在一个维度上截取连续的一段，并复制出来。
  en: Takes a contiguous range of one dimension, as a copy.
signature: (dim, start, length)
recipe: paddle.narrow(self.clone(), dim, start, length)
prose:
  zh: '`paddle.narrow` 给出的是视图，所以还需要 `clone()`。'
  en: '`paddle.narrow` gives a view, so it needs a `clone()` too.'
examples:
  - setup: x = torch.arange(12.0).reshape(3, 4)
    torch: result = x.narrow_copy(1, 1, 2)
    paddle: result = paddle.narrow(x, 1, 1, 2).clone()
  - setup: x = torch.arange(12.0).reshape(3, 4)
    torch: result = x.narrow_copy(1, 1, 2)
    paddle: result = x[:, 1:3].clone()
    title:
      zh: 写成切片
      en: As a slice
    note:
      zh: 切片的终点是 `start + length`。维度是变量时用 `paddle.slice`。
      en: The slice ends at `start + length`. Use `paddle.slice` when the dimension is a variable.
caveats:
  - shared: narrow_to_end_gradient
    example:
      setup: x = torch.tensor([1.0, 2.0, 3.0], requires_grad=True)
      torch: |-
        x.narrow_copy(0, -1, 1).sum().backward()
        result = x.grad
      paddle: |-
        paddle.narrow(x.clone(), 0, -1, 1).sum().backward()
        result = x.grad
