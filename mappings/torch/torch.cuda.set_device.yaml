api: torch.cuda.set_device
description:
  zh: 切换当前 GPU。
  en: Switches the current GPU.
signature: (device)
paddle:
  api: paddle.cuda.set_device
  signature: (device)
params:
  - torch: device
    paddle: device
    note:
      zh: 要切换到的 GPU。
      en: The GPU to switch to.
caveats:
  - note:
      zh: Paddle 切换的是默认设备，之后没有指定设备的新 Tensor 都建在那里。当前设备是 CPU 时，传入整数会报错，要写成 `'gpu:0'`。
      en: Paddle switches the default device, where new tensors that name no device then go. While the current device is the CPU, an integer raises; write `'gpu:0'`.
    inputs: [later-use]
