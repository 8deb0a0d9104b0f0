api: torch.Tensor.to_mkldnn
description:
  zh: 转成 oneDNN 的内存布局，以加快 CPU 上的运算。
  en: Converts to the memory layout of oneDNN, for speed on a CPU.
state: removable
reason:
  zh: Paddle 不向用户暴露这种布局。删除它和配对的 `to_dense()`；给了 `dtype` 时改用 `astype`。
  en: Paddle does not expose this layout. Delete the call and the `to_dense()` that undoes it; where `dtype` is given, use `astype`.
