api: torch.cuda.current_device
description:
  zh: 返回当前 GPU 的编号。
  en: Returns the index of the current GPU.
signature: ()
paddle:
  api: paddle.cuda.current_device
  signature: ()
caveats:
  - note:
      zh: 当前设备是 CPU 时，Paddle 也返回 0，看起来像是在第一块 GPU 上。
      en: When the current device is the CPU, Paddle also returns 0, as if on the first GPU.
    inputs: [later-use]
