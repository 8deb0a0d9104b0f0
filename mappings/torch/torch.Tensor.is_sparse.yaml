api: torch.Tensor.is_sparse
description:
  zh: Tensor 是否按 COO 稀疏格式存储。
  en: Whether the tensor is stored in the sparse COO format.
paddle:
  api: paddle.Tensor.is_sparse_coo
  signature: ()
examples:
  - setup: x = torch.tensor([[1.0, 0.0, 3.0], [0.0, 5.0, -6.0]])
    torch: |-
      s = x.to_sparse()
      result = s.is_sparse, x.is_sparse
    paddle: |-
      s = x.to_sparse_coo(2)
      result = s.is_sparse_coo(), x.is_sparse_coo()
caveats:
  - note:
      zh: Paddle 的 `is_sparse` 是方法，照抄的 `if x.is_sparse:` 永远成立，而且不报错。请改用 `x.is_sparse_coo()`。
      en: Paddle’s `is_sparse` is a method, so a copied `if x.is_sparse:` is always true, with no error. Use `x.is_sparse_coo()` instead.
    namesake: paddle.Tensor.is_sparse
    example:
      setup: x = torch.tensor([[1.0, 0.0, 3.0], [0.0, 5.0, -6.0]])
      torch: result = bool(x.is_sparse)
      paddle: result = bool(x.is_sparse)
    remedy: x.is_sparse_coo()
alternatives:
  - api: paddle.Tensor.is_sparse
    note:
      zh: 对 COO 和 CSR 都返回 `True`，而 PyTorch 的属性对 CSR 为 `False`。
      en: True for both COO and CSR, whereas PyTorch’s attribute is `False` for CSR.
