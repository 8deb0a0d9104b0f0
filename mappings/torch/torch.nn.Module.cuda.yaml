api: torch.nn.Module.cuda
description:
  zh: 把参数和缓冲区就地移到 GPU。
  en: Moves the parameters and buffers to a GPU in place.
signature: (device=None)
paddle:
  api: paddle.nn.Module.cuda
  signature: (device=None)
params:
  - torch: device
    paddle: device
    note:
      zh: GPU 的编号；Paddle 只接受整数或 `paddle.CUDAPlace`，不接受字符串。
      en: The index of the GPU; Paddle takes an integer or a `paddle.CUDAPlace`, not a string.
examples:
  - torch: |-
      model = torch.nn.Linear(2, 3)
      model.cuda(0)
    paddle: |-
      model = paddle.nn.Linear(2, 3)
      model.cuda(0)
    skip:
      zh: 需要 GPU。
      en: It needs a GPU.
probe:
  skip:
    zh: 需要 GPU。
    en: It needs a GPU.
