api: torch.Tensor.record_stream
description:
  zh: 告诉显存分配器这个 Tensor 正被另一条流使用，用完之前不要复用它的显存。
  en: Tells the allocator that another stream uses the tensor, so that its memory is not reused too early.
state: missing
reason:
  zh: Paddle 没有公开的对应方法。保留对该 Tensor 的引用，直到 `stream.synchronize()` 返回；只删除这个调用可能读到被覆盖的数据。
  en: Paddle has no public method for it. Keep a reference to the tensor until `stream.synchronize()` returns; merely deleting the call can let its data be overwritten.
