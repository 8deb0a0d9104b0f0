api: torch.cuda.device
description:
  zh: 临时切换当前 GPU 的上下文。
  en: A context that switches the current GPU for a while.
signature: (device)
paddle:
  api: paddle.cuda.device
  signature: (device=None)
params:
  - torch: device
    paddle: device
    note:
      zh: 要切换到的 GPU。
      en: The GPU to switch to.
caveats:
  - note:
      zh: Paddle 切换的是默认设备：其中没有指定设备的新 Tensor 也会建在这块 GPU 上，PyTorch 则仍建在 CPU 上。
      en: Paddle switches the default device, so new tensors that name no device go to that GPU too. PyTorch still puts them on the CPU.
    inputs: [later-use]
