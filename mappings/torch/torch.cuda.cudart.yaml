api: torch.cuda.cudart
description:
  zh: 返回封装了 CUDA 运行时函数的模块。
  en: Returns the module that wraps CUDA runtime functions.
signature: ()
paddle:
  api: paddle.cuda.cudart
  signature: ()
