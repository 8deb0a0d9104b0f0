api: torch.distributed.broadcast
description:
  zh: 把一个进程的 Tensor 发给组内所有进程。
  en: Sends one process's tensor to the whole group.
signature: (tensor, src=None, group=None, async_op=False, group_src=None, *, config=None)
headline: [src]
paddle:
  api: paddle.distributed.broadcast
  signature: (tensor, src, group=None, sync_op=True)
params:
  - torch: tensor
    paddle: tensor
    note:
      zh: 发送方的数据，或其他进程用来接收的 Tensor。
      en: The sender's data, or where the others receive it.
  - torch: src
    paddle: src
    note:
      zh: 发送方的全局编号，给出时照常传入。它在 Paddle 中必填，原来只给出 `group_src` 时才需要换算。
      en: The sender's global rank; pass it on if given. Paddle requires it, so convert only where the call gave `group_src` alone.
    set: group.ranks[group_src]
  - torch: group
    paddle: group
  - torch: async_op
    paddle: sync_op
    convert: not async_op
  - torch: group_src
    action: rewrite
    note:
      zh: 发送方在组内的编号。
      en: The sender's rank within the group.
  - torch: config
examples:
  - for: [async_op]
    torch: |-
      x = torch.ones([2])
      task = torch.distributed.broadcast(x, src=0, async_op=True)
      task.wait()
    paddle: |-
      x = paddle.ones([2])
      task = paddle.distributed.broadcast(x, src=0, sync_op=False)
      task.wait()
    skip:
      zh: 需要多个进程。
      en: Needs several processes.
  - for: [group_src]
    torch: |-
      group = torch.distributed.new_group([2, 3])
      x = torch.ones([2])
      torch.distributed.broadcast(x, group=group, group_src=0)
    paddle: |-
      group = paddle.distributed.new_group([2, 3])
      x = paddle.ones([2])
      paddle.distributed.broadcast(x, group=group, src=group.ranks[0])
    skip:
      zh: 需要多个进程。
      en: Needs several processes.
