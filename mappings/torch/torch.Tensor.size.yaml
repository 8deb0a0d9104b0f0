api: torch.Tensor.size
description:
  zh: 返回各维的长度，或其中一维的长度。
  en: Returns the length of every dimension, or of one.
signature: (dim=None)
paddle:
  api: paddle.Tensor.size
  signature: (dim=None)
prose:
  zh: Paddle 的 `x.size` 不加括号时是元素的总数，加括号调用时才与 PyTorch 一样给出形状。
  en: Without brackets, Paddle’s `x.size` is the number of elements; called, it gives the shape as PyTorch does.
params:
  - torch: dim
    paddle: dim
    note:
      zh: 要查询的维度，不指定时返回整个形状。
      en: The dimension to ask about; the whole shape if left out.
examples:
  - setup: x = torch.tensor([[1.0, 0.0, 3.0], [0.0, 5.0, -6.0]])
    torch: result = x.size(), x.size(0), x.size(dim=-1)
    paddle: result = x.size(), x.size(0), x.size(dim=-1)
  - title:
      zh: 用 `shape` 的写法
      en: With `shape`
    setup: x = torch.tensor([[1.0, 0.0, 3.0], [0.0, 5.0, -6.0]])
    torch: result = x.size(), x.size(0)
    paddle: result = x.shape, x.shape[0]
older:
  - recipe: tuple(self.shape) if dim is None else self.shape[dim]
caveats:
  - shared: shape_is_a_list
    if: dim is None
    example:
      setup: x = torch.tensor([[1.0, 0.0, 3.0], [0.0, 5.0, -6.0]])
      torch: 'result = {(2, 3): 1}[x.size()]'
      paddle: 'result = {(2, 3): 1}[x.size()]'
  - shared: shape_is_no_tuple
    if: dim is None
    example:
      setup: x = torch.tensor([[1.0, 0.0, 3.0], [0.0, 5.0, -6.0]])
      torch: result = isinstance(x.size(), tuple)
      paddle: result = isinstance(x.size(), tuple)
  - shared: fails_when_compiled
    when:
      mode: compiled
    fix: {call: shape_along}
    example:
      setup: x = torch.arange(6.0).reshape(2, 3)
      torch: |-
        def step(t):
            return t.size(0) * t

        result = torch.compile(step, backend='eager')(x)
      paddle: |-
        def step(t):
            return t.size(0) * t

        result = paddle.jit.to_static(step, backend=None)(x)
alternatives:
  - api: paddle.Tensor.shape
    note:
      zh: Paddle 代码中惯用的写法。
      en: The usual spelling in Paddle code.
