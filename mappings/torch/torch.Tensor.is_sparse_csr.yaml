api: torch.Tensor.is_sparse_csr
description:
  zh: Tensor 是否按 CSR 稀疏格式存储。
  en: Whether the tensor is stored in the sparse CSR format.
paddle:
  api: paddle.Tensor.is_sparse_csr
  signature: ()
examples:
  - setup: x = torch.eye(2)
    torch: result = x.to_sparse_csr().is_sparse_csr
    paddle: result = x.to_sparse_csr().is_sparse_csr()
  - title:
      zh: 稀疏与稠密的 Tensor
      en: A sparse and a dense tensor
    setup: x = torch.tensor([[1.0, 0.0, 3.0], [0.0, 5.0, -6.0]])
    torch: |-
      s = x.to_sparse_csr()
      result = s.is_sparse_csr, x.is_sparse_csr
    paddle: |-
      s = x.to_sparse_csr()
      result = s.is_sparse_csr(), x.is_sparse_csr()
caveats:
  - note:
      zh: 漏写括号时，`if x.is_sparse_csr:` 在 Paddle 中永远成立，而且不报错。请写成 `x.is_sparse_csr()`。
      en: Without the brackets, `if x.is_sparse_csr:` is always true in Paddle, with no error. Write `x.is_sparse_csr()`.
    example:
      setup: x = torch.tensor([[1.0, 0.0, 3.0], [0.0, 5.0, -6.0]])
      torch: result = bool(x.is_sparse_csr)
      paddle: result = bool(x.is_sparse_csr)
    avoided: true
