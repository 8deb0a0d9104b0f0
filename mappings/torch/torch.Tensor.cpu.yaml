api: torch.Tensor.cpu
description:
  zh: 返回位于主机内存的 Tensor；已在 CPU 上时不复制。
  en: Returns the tensor in host memory, without copying if it is there already.
signature: (*, memory_format=torch.preserve_format)
paddle:
  api: paddle.Tensor.cpu
  signature: ()
params:
  - torch: memory_format
