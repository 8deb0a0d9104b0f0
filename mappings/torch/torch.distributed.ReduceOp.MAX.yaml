api: torch.distributed.ReduceOp.MAX
description:
  zh: 逐元素求各进程数据的最大值的归约方式。
  en: The reduction that takes the element-wise maximum across processes.
paddle:
  api: paddle.distributed.ReduceOp.MAX
examples:
  - torch: |-
      x = torch.ones([2])
      torch.distributed.all_reduce(x, op=torch.distributed.ReduceOp.MAX)
    paddle: |-
      x = paddle.ones([2])
      paddle.distributed.all_reduce(x, op=paddle.distributed.ReduceOp.MAX)
    skip:
      zh: 需要多个进程。
      en: Needs several processes.
