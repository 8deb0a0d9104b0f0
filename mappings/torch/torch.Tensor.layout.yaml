api: torch.Tensor.layout
description:
  zh: Tensor 的布局：稠密，或某种稀疏格式。
  en: 'The tensor’s layout: dense, or one of the sparse formats.'
examples:
  - setup: x = torch.tensor([[1.0, 2.0, 3.0], [4.0, 5.0, 6.0]])
    torch: result = x.layout == torch.strided, x.layout == torch.sparse_coo
    paddle: result = x.is_dense(), x.is_sparse_coo()
caveats:
  - note:
      zh: 不要照抄 `x.layout`：在 Paddle 中它是 `'NCHW'` 这样的字符串，表示维度顺序，与是否稀疏无关。请改用 `is_dense()`、`is_sparse_coo()` 或 `is_sparse_csr()` 判断。
      en: 'Do not copy `x.layout`: in Paddle it is a string such as `''NCHW''`, the order of the dimensions, and says nothing of sparsity. Use `is_dense()`, `is_sparse_coo()` or `is_sparse_csr()`.'
    namesake: paddle.Tensor.layout
    example:
      setup: x = torch.tensor([[1.0, 2.0, 3.0], [4.0, 5.0, 6.0]])
      torch: result = 'strided' in str(x.layout)
      paddle: result = 'strided' in str(x.layout)
    remedy: result = x.is_dense()
