api: torch.cuda.memory_summary
description:
  zh: 给出显存使用情况的可读报告。
  en: Gives a readable report of GPU memory use.
signature: (device=None, abbreviated=False)
paddle:
  api: paddle.device.cuda.memory_summary
  signature: (device=None)
params:
  - torch: device
    paddle: device
  - torch: abbreviated
    action: drop
    note:
      zh: 是否只给出简略的报告。
      en: Whether to shorten the report.
returns:
  action: rewrite
  note:
    zh: PyTorch 返回字符串，Paddle 直接打印并返回 `None`。
    en: PyTorch returns a string; Paddle prints the report and returns `None`.
examples:
  - for: [returns]
    torch: print(torch.cuda.memory_summary())
    paddle: paddle.device.cuda.memory_summary()
    skip:
      zh: 需要 GPU。
      en: Needs a GPU.
