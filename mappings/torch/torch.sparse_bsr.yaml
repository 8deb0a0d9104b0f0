api: torch.sparse_bsr
description:
  zh: BSR 格式稀疏 Tensor 的布局。
  en: The layout of sparse tensors in BSR format.
state: missing
reason:
  zh: Paddle 的稀疏 Tensor 只有 COO 和 CSR 两种格式，请改用其中之一。
  en: Paddle’s sparse tensors are COO or CSR; use one of those.
