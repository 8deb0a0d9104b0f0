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
      zh: Paddle 的 `view` 不能改变空 Tensor 的形状，例如没有检测框的一批数据。
      en: Paddle's `view` cannot reshape an empty tensor, such as a batch with no boxes.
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
alternatives:
  - api: paddle.Tensor.reshape
    note:
      zh: 可能时同样返回视图，否则复制数据而不报错。
      en: Also returns a view where it can, and otherwise copies instead of raising.
