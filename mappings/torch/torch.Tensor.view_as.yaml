api: torch.Tensor.view_as
description:
  zh: 不复制数据，以另一个 Tensor 的形状查看同一块内存。
  en: Views the same memory in another tensor's shape, without copying.
signature: (other)
paddle:
  api: paddle.Tensor.view_as
  signature: (other, name=None)
params:
  - torch: other
    paddle: other
    note:
      zh: 提供形状的 Tensor，元素个数须相同。
      en: The tensor whose shape is taken; it must have as many elements.
examples:
  - decisive: true
    setup: |-
      x = torch.arange(12.0).requires_grad_()
      weights = torch.arange(12.0).reshape(3, 2, 2)
      other = torch.zeros(2, 2, 3)
    torch: |-
      (x.view_as(other).transpose(0, 2) * weights).sum().backward()
      result = x.grad
    paddle: |-
      (x.view_as(other).transpose(0, 2) * weights).sum().backward()
      result = x.grad
older:
  - recipe: self.reshape(other.shape)
caveats:
  - note:
      zh: Paddle 不能这样改变空 Tensor 的形状。
      en: Paddle cannot reshape an empty tensor this way.
    inputs: [empty]
    fix: {arguments: {other: other.shape}, call: paddle.reshape}
    example:
      setup: |-
        x = torch.zeros(0, 4)
        other = torch.zeros(0, 2, 2)
      torch: result = x.view_as(other)
      paddle: result = x.view_as(other)
  - shared: fails_when_compiled
    when:
      mode: compiled
    fix: {arguments: {other: other.shape}, call: paddle.reshape}
    example:
      setup: x = torch.arange(6.0).reshape(2, 3)
      torch: |-
        def step(t):
            return t.view_as(t.T)

        result = torch.compile(step, backend='eager')(x)
      paddle: |-
        def step(t):
            return t.view_as(t.T)

        result = paddle.jit.to_static(step, backend=None)(x)
