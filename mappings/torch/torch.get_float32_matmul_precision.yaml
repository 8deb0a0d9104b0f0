api: torch.get_float32_matmul_precision
description:
  zh: 返回 float32 矩阵乘法当前的精度档位。
  en: The present level of precision for float32 matrix products.
state: removable
reason:
  zh: Paddle 没有这样的档位可供保存和恢复。与 `torch.set_float32_matmul_precision` 一起删除。
  en: Paddle has no such level to save and restore. Delete it together with `torch.set_float32_matmul_precision`.
