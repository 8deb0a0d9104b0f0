api: torch.Tensor.get_device
description:
  zh: 返回 Tensor 所在 GPU 的编号，在 CPU 上为 `-1`。
  en: Returns the index of the tensor’s GPU, or `-1` on the CPU.
signature: ()
paddle:
  api: paddle.Tensor.get_device
  signature: ()
