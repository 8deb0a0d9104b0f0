api: torch.utils.cpp_extension.CUDA_HOME
description:
  zh: CUDA 工具包的安装目录，找不到时为 `None`。
  en: Where the CUDA toolkit is installed, or `None`.
paddle:
  api: paddle.utils.cpp_extension.CUDA_HOME
examples:
  - torch: |-
      from torch.utils.cpp_extension import CUDA_HOME

      result = CUDA_HOME is not None
    paddle: |-
      from paddle.utils.cpp_extension import CUDA_HOME

      result = paddle.is_compiled_with_cuda() and CUDA_HOME is not None
caveats:
  - note:
      zh: CPU 版的 Paddle 不检查这个目录是否存在，没有 CUDA 时它也可能不是 `None`。
      en: A CPU build of Paddle does not check that the folder exists, so this need not be `None` without CUDA.
    if: not torch.backends.cuda.is_built()
