api: torch.Tensor.is_cuda
description:
  zh: Tensor 是否位于 GPU。
  en: Whether the tensor is on a GPU.
paddle:
  api: paddle.Tensor.is_cuda
