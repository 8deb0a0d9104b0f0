api: torch.layout
description:
  zh: '`torch.strided` 等布局所属的类。'
  en: The class of layouts such as `torch.strided`.
state: missing
reason:
  zh: Paddle 没有布局对象；删去类型标注，判断时用 `is_dense()`、`is_sparse_coo()` 或 `is_sparse_csr()`。
  en: Paddle has no layout objects. Delete the annotation, and test with `is_dense()`, `is_sparse_coo()` or `is_sparse_csr()`.
