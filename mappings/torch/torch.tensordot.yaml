api: torch.tensordot
description:
  zh: 在指定的若干对维度上缩并两个 Tensor。
  en: Contracts two tensors over chosen pairs of dimensions.
signature: (a, b, dims=2, out=None)
paddle:
  api: paddle.tensordot
  signature: (x, y, axes=2, name=None)
params:
  - torch: a
    paddle: x
    note:
      zh: 左操作数，未缩并的维度排在结果前部。
      en: The left operand, whose remaining dimensions come first.
  - torch: b
    paddle: y
    note:
      zh: 右操作数，未缩并的维度排在结果后部。
      en: The right operand, whose remaining dimensions come last.
  - torch: dims
    paddle: axes
    note:
      zh: 整数 `n` 表示缩并左侧最后 `n` 维和右侧最前 `n` 维；也可以用两个列表逐对指定。
      en: An integer `n` contracts the last `n` dimensions on the left with the first `n` on the right; two lists name the pairs.
  - torch: out
examples:
  - for: [dims]
    setup: a, b = torch.randn(2, 3, 4), torch.randn(4, 3, 5)
    torch: result = torch.tensordot(a, b, dims=([2, 1], [0, 1]))
    paddle: result = paddle.tensordot(a, b, axes=([2, 1], [0, 1]))
  - for: [out]
    setup: |-
      x = torch.tensor([[0.75, 0.25], [0.25, 0.5]])
      y = torch.tensor([[0.5, 0.125], [0.75, 0.25]])
      out = torch.zeros([])
    torch: result = torch.tensordot(x, y, out=out)
    paddle: result = paddle.assign(paddle.tensordot(x, y), out)
caveats:
  - shared: integer_product_rounded
    if: not (a.is_floating_point() or a.is_complex())
    when:
      device: cpu
    example:
      setup: a, b = torch.tensor([[16777217, 3]]), torch.tensor([[6, 1]])
      torch: result = torch.tensordot(a, b)
      paddle: result = paddle.tensordot(a, b)
probe:
  calls:
    - torch.tensordot(sample(2, 3), sample(2, 3))
    - torch.tensordot(sample(2, 3), sample(3, 2), dims=1)
