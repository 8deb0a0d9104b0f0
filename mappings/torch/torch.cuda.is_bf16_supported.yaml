api: torch.cuda.is_bf16_supported
description:
  zh: 当前设备是否支持 bfloat16。
  en: Whether the current device supports bfloat16.
signature: (including_emulation=True)
paddle:
  api: paddle.cuda.is_bf16_supported
  signature: (including_emulation=True)
params:
  - torch: including_emulation
    paddle: including_emulation
    note:
      zh: 没有硬件支持、只能模拟时是否也算支持。
      en: Whether emulation without hardware support counts.
