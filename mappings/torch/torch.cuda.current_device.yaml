api: torch.cuda.current_device
description:
  zh: 返回当前 GPU 的编号。
  en: Returns the index of the current GPU.
signature: ()
paddle:
  api: paddle.cuda.current_device
  signature: ()
  url: search
caveats:
  - note:
      zh: 当前设备是 CPU 时，Paddle 也返回 0。
      en: Paddle also returns 0 when the current device is the CPU.
