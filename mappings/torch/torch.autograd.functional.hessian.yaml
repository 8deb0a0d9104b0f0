api: torch.autograd.functional.hessian
description:
  zh: 求标量函数在一点的海森矩阵。
  en: The Hessian of a scalar function at a point.
signature: (func, inputs, create_graph=False, strict=False, vectorize=False, outer_jacobian_strategy='reverse-mode')
paddle:
  api: paddle.incubate.autograd.Hessian
  signature: (func, xs, is_batched=False)
params:
  - torch: func
    paddle: func
    note:
      zh: 要求导的函数。
      en: The function to differentiate.
  - torch: inputs
    paddle: xs
    note:
      zh: 在这一点求导。
      en: The point at which to differentiate.
  - torch: create_graph
    action: rewrite
    note:
      zh: 是否记录求导过程本身，以便求高阶导数。
      en: Whether to record the differentiation itself, for higher derivatives.
    convert: result
  - torch: strict
    action: drop
    note:
      zh: 输出与某个输入无关时，是否报错而不是给出零。
      en: Whether an output that ignores an input is an error rather than zero.
  - torch: vectorize
    action: drop
    note:
      zh: 是否把各行合成一批来算，只影响速度。
      en: Whether to compute the rows as one batch; affects speed only.
  - torch: outer_jacobian_strategy
    action: drop
    note:
      zh: 用前向还是反向模式求导，结果相同。
      en: Forward or reverse mode; the result is the same.
  - paddle: is_batched
    note:
      zh: 是否把第 0 维当作批量维，逐样本求导。
      en: Whether dimension 0 is a batch, differentiated sample by sample.
returns:
  action: rewrite
  note:
    zh: Paddle 返回按需求值的对象，用 `[:]` 取出二维矩阵，输入和输出都被展平；PyTorch 返回保留各维的 Tensor。
    en: Paddle returns a lazy object whose `[:]` is a matrix over the flattened input and output. PyTorch returns a tensor that keeps their dimensions.
examples:
  - for: [returns]
    setup: x = torch.tensor([[1.0, 2.0], [3.0, 4.0]])
    torch: 'result = torch.autograd.functional.hessian(lambda t: (t * t * t.sum()).sum(), x)'
    paddle: |-
      matrix = paddle.incubate.autograd.Hessian(lambda t: (t * t * t.sum()).sum(), x)[:]
      result = matrix.reshape([2, 2, 2, 2])
  - for: [create_graph]
    note:
      zh: 删去这个参数即可，Paddle 总是记录求导过程。
      en: 'Just drop the argument: Paddle always records the differentiation.'
    setup: x = torch.tensor([1.0, 2.0, 3.0], requires_grad=True)
    torch: |-
      matrix = torch.autograd.functional.hessian(lambda t: (t * t * t).sum(), x, create_graph=True)
      matrix.sum().backward()
      result = x.grad
    paddle: |-
      matrix = paddle.incubate.autograd.Hessian(lambda t: (t * t * t).sum(), x)[:]
      matrix.sum().backward()
      result = x.grad
caveats:
  - note:
      zh: Paddle 有些算子没有二阶导数，包括 `gelu`、`softmax`、`layer_norm`、`cumsum`、`erf` 和 `norm`，对它们求高阶导数会报错；可以用基本运算把它们写出来。
      en: Some Paddle operators have no second derivative, among them `gelu`, `softmax`, `layer_norm`, `cumsum`, `erf` and `norm`. Differentiating them twice raises; spell them out in basic operations.
    inputs: [gradient]
    example:
      setup: x = torch.tensor([1.0, 2.0, 3.0])
      torch: 'result = torch.autograd.functional.hessian(lambda t: F.softmax(t, -1)[0], x)'
      paddle: 'result = paddle.incubate.autograd.Hessian(lambda t: F.softmax(t, -1)[0], x)[:]'
    remedy: |-
      t = x.detach().requires_grad_()
      (slope,) = paddle.grad((t.exp() / t.exp().sum())[0], t, create_graph=True)
      result = paddle.stack([paddle.grad(item, t, retain_graph=True)[0] for item in slope])
alternatives:
  - api: paddle.autograd.hessian
    note:
      zh: 接收已算出的输出和输入，而不是函数；不分批时输入至多一维。
      en: Takes the computed output and the input rather than a function; without a batch, the input has at most one dimension.
