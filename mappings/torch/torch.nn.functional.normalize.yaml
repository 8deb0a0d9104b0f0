api: torch.nn.functional.normalize
description:
  zh: 沿一个维度除以 p 范数，得到单位向量。
  en: Divides by the p-norm along a dimension, giving unit vectors.
signature: (input, p=2.0, dim=1, eps=1e-12, out=None)
paddle:
  api: paddle.nn.functional.normalize
  signature: (x, p=2, axis=1, epsilon=1e-12, out=None, name=None)
params:
  - torch: input
    paddle: x
    keyword_alias: true
    note:
      zh: 要缩放成单位长度的向量。
      en: The vectors to scale to unit length.
  - torch: p
    paddle: p
    note:
      zh: 范数的阶。
      en: The order of the norm.
  - torch: dim
    paddle: axis
    keyword_alias: true
    note:
      zh: 向量所在的维度。
      en: The dimension that the vectors lie along.
  - torch: eps
    paddle: epsilon
    keyword_alias: true
    note:
      zh: 范数的下限，避免除以零。
      en: The least value of the norm, which avoids dividing by zero.
  - torch: out
    paddle: out
older:
  - params:
      - torch: out
        action: rewrite
caveats:
  - note:
      zh: '`dim` 是列表或元组时 Paddle 报错。'
      en: With a list or tuple for `dim` Paddle raises an error.
    if: isinstance(dim, (list, tuple))
    example:
      setup: x = torch.randn(2, 2, 3)
      torch: result = torch.nn.functional.normalize(x, dim=(1, 2))
      paddle: result = paddle.nn.functional.normalize(x, dim=(1, 2))
    fix: {call: normalize_by_formula}
  - note:
      zh: '`eps` 较大时，Paddle 的输出是对的，梯度却有偏差，因为它的反向传播把 `eps` 加到了范数上。'
      en: With a large `eps`, Paddle’s output is right but its gradient is off, since its backward pass adds `eps` to the norm.
    if: eps >= 1e-4
    inputs: [gradient]
    example:
      setup: x = torch.tensor([[0.3, 0.4]], requires_grad=True)
      torch: |-
        torch.nn.functional.normalize(x, eps=0.1).sum().backward()
        result = x.grad
      paddle: |-
        paddle.nn.functional.normalize(x, eps=0.1).sum().backward()
        result = x.grad
    fix: {call: normalize_by_formula}
  - note:
      zh: 输入是零维 Tensor 时，Paddle 给出错误的值，或使进程崩溃。
      en: On a 0-d tensor Paddle gives a wrong value, or kills the process.
    inputs: [0-d]
    unsteady:
      zh: 结果取决于 Paddle 越界读到的内存。
      en: The result depends on memory that Paddle reads out of bounds.
    example:
      setup: x = torch.tensor(0.5)
      torch: result = torch.nn.functional.normalize(x, dim=0)
      paddle: result = paddle.nn.functional.normalize(x, axis=0)
    fix: {call: normalize_by_formula}
  - note:
      zh: "`p='fro'` 时 Paddle 报错，它只接受数值。"
      en: With `p='fro'` Paddle raises, as it takes only a number.
    if: p == 'fro'
    markdown: false
    example:
      setup: x = torch.tensor([[3.0, 4.0]])
      torch: result = torch.nn.functional.normalize(x, p='fro')
      paddle: result = paddle.nn.functional.normalize(x, p='fro')
    fix: {arguments: {p: '2.0'}}
