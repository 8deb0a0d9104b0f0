api: torch.narrow
description:
  zh: 在一个维度上截取连续的一段，与输入共享内存。
  en: Takes a contiguous range of one dimension, sharing memory with the input.
signature: (input, dim, start, length)
paddle:
  api: paddle.narrow
  signature: (input, dim, start, length)
params:
  - torch: input
    paddle: input
    note:
      zh: 从中截取的 Tensor。
      en: The tensor to take a range from.
  - torch: dim
    paddle: dim
    note:
      zh: 在哪个维度上截取。
      en: The dimension to narrow.
  - torch: start
    paddle: start
    note:
      zh: 起始下标，可以为负。
      en: The first index; it may be negative.
  - torch: length
    paddle: length
    note:
      zh: 截取多少个元素。
      en: How many elements to keep.
examples:
  - title:
      zh: 改用切片，对视图也正确
      en: A slice, which is right for views too
    setup: x = torch.arange(12.0).reshape(3, 4)
    torch: |-
      rows = x[1:]
      result = torch.narrow(rows, 1, 1, 2)
    paddle: |-
      rows = x[1:]
      result = rows[:, 1:3]
  - title:
      zh: 维度是变量时
      en: When the dimension is a variable
    setup: x = torch.arange(12.0).reshape(3, 4)
    torch: |-
      dim, start, length = 1, -3, 2
      result = torch.narrow(x[1:], dim, start, length)
    paddle: |-
      dim, start, length = 1, -3, 2
      if start < 0:
          start += x[1:].shape[dim]
      result = paddle.slice(x[1:], [dim], [start], [start + length])
older:
  - recipe: narrow_by_slice(input, dim, start, length)
caveats:
  - note:
      zh: 输入本身是不从存储开头开始的视图时，如 `x[1:]` 或上一次 `narrow` 的结果，Paddle 会丢掉它的起始偏移，不报错却取到别的元素。`contiguous()` 不一定能避免。
      en: When the input is itself a view that starts part-way into its storage, such as `x[1:]` or the result of an earlier `narrow`, Paddle forgets that offset and silently returns other elements. `contiguous()` does not always help.
    if: input.storage_offset() > 0
    fix: {call: narrow_by_slice}
    example:
      setup: x = torch.arange(12.0).reshape(3, 4)
      torch: result = torch.narrow(x[1:], 1, 1, 2)
      paddle: result = paddle.narrow(x[1:], 1, 1, 2)
  - shared: fails_when_compiled
    when:
      mode: compiled
    fix: {call: narrow_by_slice}
    example:
      setup: x = torch.arange(6.0).reshape(2, 3)
      torch: |-
        def step(t):
            return torch.narrow(t, 1, 1, 2)

        result = torch.compile(step, backend='eager')(x)
      paddle: |-
        def step(t):
            return paddle.narrow(t, 1, 1, 2)

        result = paddle.jit.to_static(step, backend=None)(x)
alternatives:
  - api: paddle.slice
    note:
      zh: 按起止下标截取，同样返回视图，且对有偏移的输入也正确。
      en: Takes a start and an end, also returns a view, and is right for an input with an offset.
