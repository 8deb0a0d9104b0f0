api: torch.distributed.all_reduce
description:
  zh: 归约各进程的 Tensor，并把结果写回每个进程。
  en: Reduces a tensor across processes and leaves the result in each.
signature: (tensor, op=ReduceOp.SUM, group=None, async_op=False, *, config=None)
paddle:
  api: paddle.distributed.all_reduce
  signature: (tensor, op=0, group=None, sync_op=True)
params:
  - torch: tensor
    paddle: tensor
    note:
      zh: 本进程的数据，会被结果覆盖。
      en: This process's data, overwritten by the result.
  - torch: op
    paddle: op
    same_default: true
    note:
      zh: 归约方式，默认为求和。
      en: How to reduce; the default is the sum.
  - torch: group
    paddle: group
  - torch: async_op
    paddle: sync_op
    convert: not async_op
  - torch: config
examples:
  - for: [async_op]
    torch: |-
      x = torch.ones([2])
      task = torch.distributed.all_reduce(x, async_op=True)
      task.wait()
    paddle: |-
      x = paddle.ones([2])
      task = paddle.distributed.all_reduce(x, sync_op=False)
      task.wait()
    skip:
      zh: 需要多个进程。
      en: Needs several processes.
