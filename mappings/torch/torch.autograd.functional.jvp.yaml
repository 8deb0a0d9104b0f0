api: torch.autograd.functional.jvp
description:
  zh: 返回函数值，以及雅可比矩阵与向量的乘积，即方向导数。
  en: Returns a function's value and its Jacobian times a vector, the directional derivative.
signature: (func, inputs, v=None, create_graph=False, strict=False)
paddle:
  api: paddle.incubate.autograd.jvp
  signature: (func, xs, v=None)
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
  - torch: v
    paddle: v
    note:
      zh: 与输入同形的方向向量。
      en: The direction, shaped like the input.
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
examples:
  - setup: |-
      x = torch.tensor([1.0, 2.0, 3.0], requires_grad=True)
      v = torch.tensor([1.0, 0.5, -2.0])
    torch: result = torch.autograd.functional.jvp(torch.tanh, x, v)
    paddle: result = paddle.incubate.autograd.jvp(paddle.tanh, x, v)
  - for: [create_graph]
    note:
      zh: 删去这个参数即可，Paddle 总是记录求导过程。
      en: 'Just drop the argument: Paddle always records the differentiation.'
    setup: |-
      x = torch.tensor([1.0, 2.0, 3.0], requires_grad=True)
      v = torch.tensor([1.0, 0.5, -2.0])
    torch: |-
      _, product = torch.autograd.functional.jvp(lambda t: t * t * t, x, v, create_graph=True)
      product.sum().backward()
      result = x.grad
    paddle: |-
      _, product = paddle.incubate.autograd.jvp(lambda t: t * t * t, x, v)
      product.sum().backward()
      result = x.grad
caveats:
  - note:
      zh: 函数中含有 `t**3` 这样的乘方时，Paddle 会报错；改写成连乘。
      en: Paddle raises on a function with a power such as `t**3`; multiply it out.
    inputs: [gradient]
    example:
      setup: |-
        x = torch.tensor([1.0, 2.0, 3.0], requires_grad=True)
        v = torch.tensor([1.0, 0.5, -2.0])
      torch: 'result = torch.autograd.functional.jvp(lambda t: t**3, x, v)'
      paddle: 'result = paddle.incubate.autograd.jvp(lambda t: t**3, x, v)'
    remedy: 'result = paddle.incubate.autograd.jvp(lambda t: t * t * t, x, v)'
  - note:
      zh: 对结果再做反向传播时，有些函数（如 `sin`）会让 Paddle 报错。函数值是标量时，可以用带 `create_graph=True` 的 `paddle.grad` 求出梯度，再与 `v` 做内积。
      en: Backpropagating through the result raises in Paddle for some functions, such as `sin`. For a scalar function, take the gradient with `paddle.grad` and `create_graph=True`, then its inner product with `v`.
    if: create_graph
    example:
      setup: |-
        x = torch.tensor([1.0, 2.0, 3.0], requires_grad=True)
        v = torch.tensor([1.0, 0.5, -2.0])
      torch: |-
        _, product = torch.autograd.functional.jvp(torch.sin, x, v, create_graph=True)
        product.sum().backward()
        result = x.grad
      paddle: |-
        _, product = paddle.incubate.autograd.jvp(paddle.sin, x, v)
        product.sum().backward()
        result = x.grad
