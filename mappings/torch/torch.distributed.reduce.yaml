api: torch.distributed.reduce
description:
  zh: 归约各进程的 Tensor，结果只交给一个进程。
  en: Reduces a tensor across processes, giving the result to one.
signature: (tensor, dst=None, op=ReduceOp.SUM, group=None, async_op=False, group_dst=None, *, config=None)
headline: [dst]
paddle:
  api: paddle.distributed.reduce
  signature: (tensor, dst, op=0, group=None, sync_op=True)
params:
  - torch: tensor
    paddle: tensor
    note:
      zh: 本进程的数据；在接收方会被结果覆盖。
      en: This process's data; the receiver's is overwritten by the result.
  - torch: dst
    paddle: dst
    note:
      zh: 接收方的全局编号。原代码给出它时照传；只给出 `group_dst` 时才需换算。
      en: The receiver's global rank. Pass it on where the source gives it; it needs working out only where `group_dst` is given instead.
    set: group.ranks[group_dst]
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
  - torch: group_dst
    action: rewrite
    note:
      zh: 接收方在组内的编号。
      en: The receiver's rank within the group.
  - torch: config
examples:
  - for: [async_op]
    torch: |-
      x = torch.ones([2])
      task = torch.distributed.reduce(x, dst=0, async_op=True)
      task.wait()
    paddle: |-
      x = paddle.ones([2])
      task = paddle.distributed.reduce(x, dst=0, sync_op=False)
      task.wait()
    skip:
      zh: 需要多个进程。
      en: Needs several processes.
  - for: [group_dst]
    torch: |-
      group = torch.distributed.new_group([2, 3])
      x = torch.ones([2])
      torch.distributed.reduce(x, group=group, group_dst=0)
    paddle: |-
      group = paddle.distributed.new_group([2, 3])
      x = paddle.ones([2])
      paddle.distributed.reduce(x, group=group, dst=group.ranks[0])
    skip:
      zh: 需要多个进程。
      en: Needs several processes.
