api: torch.cuda.nvtx.range_push
description:
  zh: 开始一个在 Nsight 时间线上显示的区间。
  en: Opens a range that shows on an Nsight timeline.
signature: (msg)
paddle:
  api: paddle.cuda.nvtx.range_push
  signature: (msg)
params:
  - torch: msg
    paddle: msg
    note:
      zh: 区间的名字。
      en: The name of the range.
returns:
  note:
    zh: PyTorch 返回嵌套深度，Paddle 没有返回值。
    en: PyTorch returns the nesting depth, and Paddle nothing.
