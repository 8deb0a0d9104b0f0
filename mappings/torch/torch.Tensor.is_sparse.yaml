api: torch.Tensor.is_sparse
description:
  zh: Tensor 是否按 COO 稀疏格式存储。
  en: Whether the tensor is stored in the sparse COO format.
paddle:
  api: paddle.Tensor.is_sparse_coo
  signature: ()
examples:
  - setup: x = torch.eye(2)
    torch: result = x.to_sparse().is_sparse
    paddle: result = x.to_sparse_coo(2).is_sparse_coo()
  - title:
      zh: 稀疏与稠密的 Tensor
      en: A sparse and a dense tensor
    setup: x = torch.tensor([[1.0, 0.0, 3.0], [0.0, 5.0, -6.0]])
    torch: |-
      s = x.to_sparse()
      result = s.is_sparse, x.is_sparse
    paddle: |-
      s = x.to_sparse_coo(2)
      result = s.is_sparse_coo(), x.is_sparse_coo()
caveats:
  - note:
      zh: 不要用同名的 `is_sparse`：它在 Paddle 中是方法，照抄的 `if x.is_sparse:` 永远成立；加上括号后对 CSR 也返回 `True`，而 PyTorch 为 `False`。请改用 `x.is_sparse_coo()`。
      en: 'Do not use Paddle’s `is_sparse`: it is a method, so a copied `if x.is_sparse:` always holds, and when called it gives `True` for CSR too, where PyTorch gives `False`. Use `x.is_sparse_coo()`.'
    namesake: paddle.Tensor.is_sparse
    example:
      setup: x = torch.tensor([[1.0, 0.0, 3.0], [0.0, 5.0, -6.0]])
      torch: result = bool(x.is_sparse)
      paddle: result = bool(x.is_sparse)
    remedy: x.is_sparse_coo()
