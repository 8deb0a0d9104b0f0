api: torch.distributed.ReduceOp.SUM
description:
  zh: 逐元素求各进程数据的和的归约方式。
  en: The reduction that takes the element-wise sum across processes.
paddle:
  api: paddle.distributed.ReduceOp.SUM
examples:
  - torch: |-
      x = torch.ones([2])
      torch.distributed.all_reduce(x, op=torch.distributed.ReduceOp.SUM)
    paddle: |-
      x = paddle.ones([2])
      paddle.distributed.all_reduce(x, op=paddle.distributed.ReduceOp.SUM)
    skip:
      zh: 需要多个进程。
      en: Needs several processes.
