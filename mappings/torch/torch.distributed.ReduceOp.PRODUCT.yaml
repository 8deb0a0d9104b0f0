api: torch.distributed.ReduceOp.PRODUCT
description:
  zh: 逐元素求各进程数据的乘积的归约方式。
  en: The reduction that takes the element-wise product across processes.
paddle:
  api: paddle.distributed.ReduceOp.PROD
examples:
  - torch: |-
      x = torch.ones([2])
      torch.distributed.all_reduce(x, op=torch.distributed.ReduceOp.PRODUCT)
    paddle: |-
      x = paddle.ones([2])
      paddle.distributed.all_reduce(x, op=paddle.distributed.ReduceOp.PROD)
    skip:
      zh: 需要多个进程。
      en: Needs several processes.
