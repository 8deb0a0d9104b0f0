api: torch.Tensor.view
description:
  zh: 不复制数据，以另一个形状或数据类型查看同一块内存。
  en: Views the same memory in another shape or dtype, without copying.
signature: (*size)
paddle:
  api: paddle.Tensor.view
  signature: (shape_or_dtype, name=None)
params:
  - torch: size
    paddle: shape_or_dtype
    keyword_alias: true
    note:
      zh: 新的形状，其中至多一维可以写 `-1`，由元素总数推出。
      en: The new shape; one entry may be `-1`, to be worked out from the number of elements.
examples:
  - note:
      zh: Paddle 同样接受逐个列出的整数；内存布局不允许时，两边都会报错，要改用 `reshape`。
      en: Paddle also takes the integers one by one. Where the memory layout does not allow a view, both raise; use `reshape`.
    setup: x = torch.arange(12.0).reshape(3, 4)
    torch: result = x.view(2, -1)
    paddle: result = x.view(2, -1)
  - decisive: true
    setup: x = torch.arange(12.0).requires_grad_()
    torch: |-
      (x.view(2, 2, 3).transpose(0, 2) * torch.arange(12.0).reshape(3, 2, 2)).sum().backward()
      result = x.grad
    paddle: |-
      (x.view(2, 2, 3).transpose(0, 2) * paddle.arange(12.0).reshape(3, 2, 2)).sum().backward()
      result = x.grad
older:
  - paddle:
      api: paddle.Tensor.reshape
      signature: (shape, name=None)
    params:
      - torch: '*size'
        paddle: shape
        convert: size
    note:
      zh: 结果可能是副本，改动它不一定影响原 Tensor。
      en: The result may be a copy, so changing it may leave the original as it was.
overloads:
  - signature: (dtype)
    paddle:
      api: paddle.Tensor.view
      signature: (shape_or_dtype, name=None)
    params:
      - torch: dtype
        paddle: shape_or_dtype
        keyword_alias: true
        note:
          zh: 把同样的字节解释成哪种数据类型；元素大小不同时，最后一维的长度随之改变。
          en: The dtype to read the same bytes as; if its size differs, so does the last dimension's length.
    examples:
      - setup: x = torch.arange(12.0).reshape(3, 4)
        torch: result = x.view(torch.int32)
        paddle: result = x.view(paddle.int32)
    probe:
      inputs:
        dtype: torch.int32
caveats:
  - note:
      zh: 对空 Tensor（如没有检测框的一批数据）调用时，Paddle 的 `view` 会报错。
      en: On an empty tensor, such as a batch with no boxes, Paddle's `view` raises.
    inputs: [empty]
    markdown: true
    if: dtype is None
    fix: {call: paddle.reshape}
    example:
      setup: x = torch.zeros(0, 4)
      torch: result = x.view(0, 2, 2)
      paddle: result = x.view(0, 2, 2)
  - shared: fails_when_compiled
    when:
      mode: compiled
    if: dtype is None
    fix: {call: paddle.reshape}
    example:
      setup: x = torch.arange(6.0).reshape(2, 3)
      torch: |-
        def step(t):
            return t.view(3, -1)

        result = torch.compile(step, backend='eager')(x)
      paddle: |-
        def step(t):
            return t.view(3, -1)

        result = paddle.jit.to_static(step, backend=None)(x)
  - note:
      zh: 只有一两个长度、而第一个是 NumPy 整数时（如 `np.prod` 的结果），Paddle 把它当作数据类型，按整数重新解释内存，且不报错。NumPy 整数出现在其他位置时，Paddle 会报错。
      en: Where the first of one or two lengths is a NumPy integer, as `np.prod` gives, Paddle takes it for a dtype, and silently reads the memory as integers. Elsewhere among the lengths, a NumPy integer makes Paddle raise.
    if: dtype is None and len(size) <= 2 and '*size' in passed and isinstance(size[0], np.integer)
    fix: {arguments: {size: '[int(length) for length in size]'}}
    example:
      setup: x = torch.arange(8.0)
      torch: result = x.view(np.int64(2), -1)
      paddle: result = x.view(np.int64(2), -1)
alternatives:
  - api: paddle.Tensor.reshape
    note:
      zh: 可能时同样返回视图，否则复制数据而不报错。
      en: Also returns a view where it can, and otherwise copies instead of raising.
