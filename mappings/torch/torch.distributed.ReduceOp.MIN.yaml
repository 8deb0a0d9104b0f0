api: torch.distributed.ReduceOp.MIN
description:
  zh: 逐元素求各进程数据的最小值的归约方式。
  en: The reduction that takes the element-wise minimum across processes.
paddle:
  api: paddle.distributed.ReduceOp.MIN
examples:
  - torch: |-
      x = torch.ones([2])
      torch.distributed.all_reduce(x, op=torch.distributed.ReduceOp.MIN)
    paddle: |-
      x = paddle.ones([2])
      paddle.distributed.all_reduce(x, op=paddle.distributed.ReduceOp.MIN)
    skip:
      zh: 需要多个进程。
      en: Needs several processes.
