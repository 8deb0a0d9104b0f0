api: torch.cuda.check_error
description:
  zh: CUDA 运行时的返回码不表示成功时抛出 `CudaError`。
  en: Raises `CudaError` unless a CUDA runtime return code means success.
signature: (res)
paddle:
  api: paddle.cuda.check_error
  signature: (res)
params:
  - torch: res
    paddle: res
    note:
      zh: 运行时函数的返回码。
      en: What a runtime function returned.
