api: torch.linalg.matrix_sqrth
description:
  zh: 对称或厄米正定矩阵的主平方根。
  en: The principal square root of a symmetric or Hermitian positive-definite matrix.
signature: (input)
recipe: '(lambda w, v: (v * w.clip(min=0).sqrt().unsqueeze(-2)) @ v.conj().mT)(*matrix_by_matrix(paddle.linalg.eigh)(input))'
prose:
  zh: 由特征分解求得。有重特征值时，这样求出的梯度不可靠。
  en: Compute it from the eigendecomposition. Where eigenvalues repeat, the gradient of that is not reliable.
examples:
  - setup: a = torch.tensor([[4.0, 1.0, 2.0], [1.0, 3.0, 0.0], [2.0, 0.0, 5.0]])
    torch: result = torch.linalg.matrix_sqrth(a)
    paddle: |-
      values, vectors = paddle.linalg.eigh(a)
      result = (vectors * values.sqrt().unsqueeze(-2)) @ vectors.conj().mT
probe:
  calls:
    - torch.linalg.matrix_sqrth(torch.tensor([[4.0, 1.0], [1.0, 3.0]]))
caveats:
  - note:
      zh: 对一批矩阵求导时，Paddle 给出的梯度只有第一个矩阵的是对的，且不报错。请逐个矩阵计算。
      en: For a batch of matrices, only the gradient of the first is right in Paddle, with no error. Take the matrices one at a time.
    if: input.ndim > 2
    inputs: [gradient]
    example:
      setup: x = torch.tensor([[[4.0, 1.0], [1.0, 3.0]], [[2.0, 0.5], [0.5, 1.5]]], requires_grad=True)
      torch: |-
        torch.linalg.matrix_sqrth(x).sin().sum().backward()
        result = x.grad
      paddle: |-
        def root(a):
            w, v = paddle.linalg.eigh(a)
            return (v * w.sqrt().unsqueeze(-2)) @ v.mT

        root(x).sin().sum().backward()
        result = x.grad
    avoided: true
