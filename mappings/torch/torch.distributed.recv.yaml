api: torch.distributed.recv
description:
  zh: 等待并接收另一个进程发来的 Tensor。
  en: Waits for a tensor from another process.
signature: (tensor, src=None, group=None, tag=0, group_src=None)
headline: [src]
paddle:
  api: paddle.distributed.recv
  signature: (tensor, src=0, group=None, sync_op=True)
params:
  - torch: tensor
    paddle: tensor
    note:
      zh: 用来接收数据的 Tensor。
      en: The tensor to receive into.
  - torch: src
    paddle: src
    differs: usage
    note:
      zh: 发送方的全局编号，PyTorch 中可以省略。
      en: The sender's global rank, which PyTorch lets you leave out.
    convert: src if group_src is None else group_src if group is None else group.ranks[group_src]
  - torch: group
    paddle: group
  - torch: tag
    action: unsupported
    note:
      zh: 用来配对发送和接收的标记。
      en: A tag that pairs a send with its receive.
  - torch: group_src
    action: rewrite
    note:
      zh: 发送方在组内的编号。
      en: The sender's rank within the group.
  - paddle: sync_op
    note:
      zh: 是否等通信完成再返回。
      en: Whether to wait for the communication to finish.
returns:
  note:
    zh: PyTorch 返回发送方的编号，Paddle 返回通信任务。
    en: PyTorch returns the sender's rank, and Paddle the task.
examples:
  - for: [src]
    title:
      zh: Paddle 必须写明发送方
      en: Paddle must be told the sender
    torch: |-
      x = torch.zeros([2])
      torch.distributed.recv(x)
    paddle: |-
      x = paddle.zeros([2])
      paddle.distributed.recv(x, src=1)
    skip:
      zh: 需要多个进程。
      en: Needs several processes.
    note:
      zh: 这里假定数据由 1 号进程发来。
      en: This assumes that rank 1 is the sender.
  - for: [group_src]
    torch: |-
      group = torch.distributed.new_group([2, 3])
      x = torch.ones([2])
      torch.distributed.recv(x, group=group, group_src=0)
    paddle: |-
      group = paddle.distributed.new_group([2, 3])
      x = paddle.ones([2])
      paddle.distributed.recv(x, group=group, src=group.ranks[0])
    skip:
      zh: 需要多个进程。
      en: Needs several processes.
caveats:
  - note:
      zh: 省略 `src` 时，PyTorch 接收任何进程发来的数据，Paddle 只接收 0 号进程的。请写明发送方。
      en: Without `src`, PyTorch receives from any process, while Paddle receives from rank 0 only. Name the sender.
    if: src is None and group_src is None
