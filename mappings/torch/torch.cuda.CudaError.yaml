api: torch.cuda.CudaError
description:
  zh: 表示 CUDA 运行时错误的异常。
  en: The exception for a CUDA runtime error.
signature: (code)
paddle:
  api: paddle.cuda.CudaError
  signature: (code)
params:
  - torch: code
    paddle: code
    note:
      zh: CUDA 运行时的错误码。
      en: The CUDA runtime's error code.
