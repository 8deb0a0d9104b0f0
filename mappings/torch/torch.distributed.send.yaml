api: torch.distributed.send
description:
  zh: 把 Tensor 发给另一个进程，并等待完成。
  en: Sends a tensor to another process and waits.
signature: (tensor, dst=None, group=None, tag=0, group_dst=None)
headline: [dst]
paddle:
  api: paddle.distributed.send
  signature: (tensor, dst=0, group=None, sync_op=True)
params:
  - torch: tensor
    paddle: tensor
    note:
      zh: 要发送的数据。
      en: The data to send.
  - torch: dst
    paddle: dst
    same_default: true
    note:
      zh: 接收方的全局编号。原代码给出它时照传；只给出 `group_dst` 时，要换算成 `group.ranks[group_dst]`。
      en: The receiver's global rank. Pass it on where the source gives it; where `group_dst` is given instead, it is `group.ranks[group_dst]`.
    convert: dst if group_dst is None else group_dst if group is None else group.ranks[group_dst]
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
  - paddle: sync_op
    note:
      zh: 是否等通信完成再返回。
      en: Whether to wait for the communication to finish.
examples:
  - for: [dst, group_dst]
    title:
      zh: 把组内编号换成全局编号
      en: From a rank in the group to a global rank
    torch: |-
      group = torch.distributed.new_group([2, 3])
      x = torch.ones([2])
      torch.distributed.send(x, group=group, group_dst=0)
    paddle: |-
      group = paddle.distributed.new_group([2, 3])
      x = paddle.ones([2])
      paddle.distributed.send(x, group=group, dst=group.ranks[0])
    skip:
      zh: 需要多个进程。
      en: Needs several processes.
