api: torch.backends.cuda.is_built
description:
  zh: 安装包是否带有 CUDA 支持，与有没有 GPU 无关。
  en: Whether the package was built with CUDA, whether or not there is a GPU.
signature: ()
paddle:
  api: paddle.device.is_compiled_with_cuda
  signature: ()
examples:
  - torch: result = torch.backends.cuda.is_built()
    paddle: result = paddle.device.is_compiled_with_cuda()
