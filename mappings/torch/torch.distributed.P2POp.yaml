api: torch.distributed.P2POp
description:
  zh: 描述一次点对点通信，供 `batch_isend_irecv` 使用。
  en: Describes one point-to-point operation for `batch_isend_irecv`.
signature: (op, tensor, peer=None, group=None, tag=0, group_peer=None)
headline: [peer]
paddle:
  api: paddle.distributed.P2POp
  signature: (op, tensor, peer, group=None)
params:
  - torch: op
    paddle: op
    note:
      zh: '`isend` 或 `irecv`。'
      en: '`isend` or `irecv`.'
  - torch: tensor
    paddle: tensor
    note:
      zh: 要发送或用来接收的 Tensor。
      en: The tensor to send or receive into.
  - torch: peer
    paddle: peer
    note:
      zh: 对方的全局编号。原代码给出它时照传；只给出 `group_peer` 时才需换算。
      en: The other side's global rank. Pass it on where the source gives it; it needs working out only where `group_peer` is given instead.
    set: group.ranks[group_peer]
  - torch: group
    paddle: group
  - torch: tag
    action: unsupported
    note:
      zh: 用来配对发送和接收的标记。
      en: A tag that pairs a send with its receive.
  - torch: group_peer
    action: rewrite
    note:
      zh: 对方在组内的编号。
      en: The other side's rank within the group.
examples:
  - for: [group_peer]
    torch: |-
      group = torch.distributed.new_group([2, 3])
      x = torch.ones([2])
      torch.distributed.P2POp(torch.distributed.isend, x, group=group, group_peer=0)
    paddle: |-
      group = paddle.distributed.new_group([2, 3])
      x = paddle.ones([2])
      paddle.distributed.P2POp(paddle.distributed.isend, x, group=group, peer=group.ranks[0])
    skip:
      zh: 需要多个进程。
      en: Needs several processes.
