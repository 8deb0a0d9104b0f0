api: torch.distributed.isend
description:
  zh: 开始把 Tensor 发给另一个进程，返回可等待的任务。
  en: Starts sending a tensor to another process and returns a task to wait on.
signature: (tensor, dst=None, group=None, tag=0, group_dst=None)
headline: [dst]
paddle:
  api: paddle.distributed.isend
  signature: (tensor, dst, group=None)
params:
  - torch: tensor
    paddle: tensor
    note:
      zh: 要发送的数据。
      en: The data to send.
  - torch: dst
    paddle: dst
    note:
      zh: 接收方的全局编号；PyTorch 可以省略它而改传 `group_dst`，Paddle 不能省略。
      en: The receiver’s global rank. PyTorch lets you give `group_dst` in its place; Paddle requires it.
    set: group.ranks[group_dst]
  - torch: group
    paddle: group
  - torch: tag
    action: unsupported
    note:
      zh: 用来配对发送和接收的标记。
      en: A tag that pairs a send with its receive.
  - torch: group_dst
    action: rewrite
    note:
      zh: 接收方在组内的编号。
      en: The receiver's rank within the group.
examples:
  - for: [group_dst]
    torch: |-
      group = torch.distributed.new_group([2, 3])
      x = torch.ones([2])
      torch.distributed.isend(x, group=group, group_dst=0)
    paddle: |-
      group = paddle.distributed.new_group([2, 3])
      x = paddle.ones([2])
      paddle.distributed.isend(x, group=group, dst=group.ranks[0])
    skip:
      zh: 需要多个进程。
      en: Needs several processes.
