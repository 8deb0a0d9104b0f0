api: torch.distributed.ReduceOp.AVG
description:
  zh: 逐元素求各进程数据的平均值的归约方式。
  en: The reduction that takes the element-wise mean across processes.
paddle:
  api: paddle.distributed.ReduceOp.AVG
examples:
  - torch: |-
      x = torch.ones([2])
      torch.distributed.all_reduce(x, op=torch.distributed.ReduceOp.AVG)
    paddle: |-
      x = paddle.ones([2])
      paddle.distributed.all_reduce(x, op=paddle.distributed.ReduceOp.AVG)
    skip:
      zh: 需要多个进程。
      en: Needs several processes.
