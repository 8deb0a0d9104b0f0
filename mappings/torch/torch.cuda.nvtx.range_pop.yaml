api: torch.cuda.nvtx.range_pop
description:
  zh: 结束最近开始的 NVTX 区间。
  en: Closes the most recently opened NVTX range.
signature: ()
paddle:
  api: paddle.cuda.nvtx.range_pop
  signature: ()
returns:
  note:
    zh: PyTorch 返回嵌套深度，Paddle 没有返回值。
    en: PyTorch returns the nesting depth, and Paddle nothing.
