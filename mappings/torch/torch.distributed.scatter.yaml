api: torch.distributed.scatter
description:
  zh: 把一个进程的一组 Tensor 分发给各进程，每个进程一份。
  en: Hands each process one of a list of tensors from one process.
signature: (tensor, scatter_list=None, src=None, group=None, async_op=False, group_src=None)
headline: [scatter_list, src]
paddle:
  api: paddle.distributed.scatter
  signature: (tensor, tensor_list=None, src=0, group=None, sync_op=True)
params:
  - torch: tensor
    paddle: tensor
    note:
      zh: 用来接收本进程那一份的 Tensor。
      en: Where this process receives its share.
  - torch: scatter_list
    paddle: tensor_list
    note:
      zh: 发送方要分发的各份数据。
      en: The shares that the sender hands out.
  - torch: src
    paddle: src
    same_default: true
    note:
      zh: 发送方的全局编号。原代码给出它时照传；只给出 `group_src` 时，要换算成 `group.ranks[group_src]`。
      en: The sender's global rank. Pass it on where the source gives it; where `group_src` is given instead, it is `group.ranks[group_src]`.
    convert: src if group_src is None else group_src if group is None else group.ranks[group_src]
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
examples:
  - for: [async_op]
    torch: |-
      x, parts = torch.ones([2]), None
      if torch.distributed.get_rank() == 0:
          parts = [torch.zeros([2]) for _ in range(torch.distributed.get_world_size())]
      task = torch.distributed.scatter(x, parts, src=0, async_op=True)
      task.wait()
    paddle: |-
      x, parts = paddle.ones([2]), None
      if paddle.distributed.get_rank() == 0:
          parts = [paddle.zeros([2]) for _ in range(paddle.distributed.get_world_size())]
      task = paddle.distributed.scatter(x, parts, src=0, sync_op=False)
      task.wait()
    skip:
      zh: 需要多个进程。
      en: Needs several processes.
  - for: [src, group_src]
    title:
      zh: 把组内编号换成全局编号
      en: From a rank in the group to a global rank
    torch: |-
      group = torch.distributed.new_group([2, 3])
      x, parts = torch.ones([2]), None
      if torch.distributed.get_rank() == 2:
          parts = [torch.zeros([2]) for _ in range(2)]
      torch.distributed.scatter(x, parts, group=group, group_src=0)
    paddle: |-
      group = paddle.distributed.new_group([2, 3])
      x, parts = paddle.ones([2]), None
      if paddle.distributed.get_rank() == 2:
          parts = [paddle.zeros([2]) for _ in range(2)]
      paddle.distributed.scatter(x, parts, group=group, src=group.ranks[0])
    skip:
      zh: 需要多个进程。
      en: Needs several processes.
