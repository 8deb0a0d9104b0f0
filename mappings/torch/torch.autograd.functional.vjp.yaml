api: torch.autograd.functional.vjp
description:
  zh: 返回函数值，以及向量与雅可比矩阵的乘积。
  en: Returns a function's value and the product of a vector with its Jacobian.
signature: (func, inputs, v=None, create_graph=False, strict=False)
paddle:
  api: paddle.incubate.autograd.vjp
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
      zh: 与输出同形的向量。
      en: A vector shaped like the output.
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
    torch: result = torch.autograd.functional.vjp(torch.tanh, x, v)
    paddle: result = paddle.incubate.autograd.vjp(paddle.tanh, x, v)
  - for: [create_graph]
    note:
      zh: 输入需要梯度时，Paddle 的结果本来就可以继续求导，去掉这个参数即可。
      en: Where the input needs a gradient, Paddle’s result can be differentiated as it is, so leave the argument out.
    setup: |-
      x = torch.tensor([1.0, 2.0, 3.0], requires_grad=True)
      v = torch.tensor([1.0, 0.5, -2.0])
    torch: |-
      _, product = torch.autograd.functional.vjp(lambda t: t * t * t, x, v, create_graph=True)
      product.sum().backward()
      result = x.grad
    paddle: |-
      _, product = paddle.incubate.autograd.vjp(lambda t: t * t * t, x, v)
      product.sum().backward()
      result = x.grad
