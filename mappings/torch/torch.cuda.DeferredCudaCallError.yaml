api: torch.cuda.DeferredCudaCallError
description:
  zh: 推迟到初始化时的 CUDA 调用失败。
  en: The exception for a CUDA call that was put off until initialisation, and failed.
state: missing
reason:
  zh: Paddle 没有专门的异常类。显存不足时捕获 `MemoryError`，其他设备错误捕获 `OSError` 或 `RuntimeError`；这一点没有在 GPU 上运行过。
  en: Paddle has no class for it. Catch `MemoryError` for a full GPU, and `OSError` or `RuntimeError` for other device errors; this was not run on a GPU.
