api: torch.distributed.irecv
description:
  zh: 开始接收另一个进程发来的 Tensor，返回可等待的任务。
  en: Starts receiving a tensor from another process and returns a task to wait on.
signature: (tensor, src=None, group=None, tag=0, group_src=None)
headline: [src]
paddle:
  api: paddle.distributed.irecv
  signature: (tensor, src=None, group=None)
params:
  - torch: tensor
    paddle: tensor
    note:
      zh: 用来接收数据的 Tensor。
      en: The tensor to receive into.
  - torch: src
    paddle: src
    note:
      zh: 发送方的全局编号；PyTorch 也可以改传 `group_src`。
      en: The sender’s global rank; PyTorch also takes `group_src` in its place.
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
examples:
  - for: [src, group_src]
    torch: |-
      group = torch.distributed.new_group([2, 3])
      x = torch.ones([2])
      torch.distributed.irecv(x, group=group, group_src=0)
    paddle: |-
      group = paddle.distributed.new_group([2, 3])
      x = paddle.ones([2])
      paddle.distributed.irecv(x, group=group, src=group.ranks[0])
    skip:
      zh: 需要多个进程。
      en: Needs several processes.
caveats:
  - note:
      zh: 省略 `src` 时，PyTorch 接收任何进程发来的数据，Paddle 则需要写明发送方。
      en: Without `src`, PyTorch receives from any process, while Paddle needs the sender named.
    if: src is None and group_src is None
