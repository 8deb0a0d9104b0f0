api: torch.distributed.gather
description:
  zh: 把各进程的 Tensor 收集到一个进程的列表里。
  en: Gathers every process's tensor into a list on one.
signature: (tensor, gather_list=None, dst=None, group=None, async_op=False, group_dst=None)
headline: [gather_list, dst]
paddle:
  api: paddle.distributed.gather
  signature: (tensor, gather_list=None, dst=0, group=None, sync_op=True)
params:
  - torch: tensor
    paddle: tensor
    note:
      zh: 本进程提供的数据。
      en: What this process contributes.
  - torch: gather_list
    paddle: gather_list
    note:
      zh: 接收方存放结果的列表，其他进程传 `None`。
      en: The receiver's list for the results; `None` elsewhere.
  - torch: dst
    paddle: dst
    same_default: true
    note:
      zh: 接收方的全局编号；PyTorch 也可以改传 `group_dst`。
      en: The receiver’s global rank; PyTorch also takes `group_dst` in its place.
    convert: dst if group_dst is None else group_dst if group is None else group.ranks[group_dst]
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
examples:
  - for: [async_op]
    torch: |-
      x, parts = torch.ones([2]), None
      if torch.distributed.get_rank() == 0:
          parts = [torch.zeros([2]) for _ in range(torch.distributed.get_world_size())]
      task = torch.distributed.gather(x, parts, dst=0, async_op=True)
      task.wait()
    paddle: |-
      x, parts = paddle.ones([2]), None
      if paddle.distributed.get_rank() == 0:
          parts = [paddle.zeros([2]) for _ in range(paddle.distributed.get_world_size())]
      task = paddle.distributed.gather(x, parts, dst=0, sync_op=False)
      task.wait()
    skip:
      zh: 需要多个进程。
      en: Needs several processes.
  - for: [dst, group_dst]
    title:
      zh: 把组内编号换成全局编号
      en: From a rank in the group to a global rank
    torch: |-
      group = torch.distributed.new_group([2, 3])
      x, parts = torch.ones([2]), None
      if torch.distributed.get_rank() == 2:
          parts = [torch.zeros([2]) for _ in range(2)]
      torch.distributed.gather(x, parts, group=group, group_dst=0)
    paddle: |-
      group = paddle.distributed.new_group([2, 3])
      x, parts = paddle.ones([2]), None
      if paddle.distributed.get_rank() == 2:
          parts = [paddle.zeros([2]) for _ in range(2)]
      paddle.distributed.gather(x, parts, group=group, dst=group.ranks[0])
    skip:
      zh: 需要多个进程。
      en: Needs several processes.
