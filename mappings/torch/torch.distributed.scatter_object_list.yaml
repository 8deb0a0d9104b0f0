api: torch.distributed.scatter_object_list
description:
  zh: 把一个进程的一组 Python 对象分发给各进程，每个进程一个。
  en: Hands each process one of a list of Python objects from one process.
signature: (scatter_object_output_list, scatter_object_input_list=None, src=None, group=None, group_src=None, weights_only=False)
headline: [scatter_object_input_list, src]
paddle:
  api: paddle.distributed.scatter_object_list
  signature: (out_object_list, in_object_list=None, src=0, group=None)
params:
  - torch: scatter_object_output_list
    paddle: out_object_list
    note:
      zh: 收到的对象放在它的第一个位置。
      en: The object received goes in its first slot.
  - torch: scatter_object_input_list
    paddle: in_object_list
    note:
      zh: 发送方要分发的对象。
      en: The objects that the sender hands out.
  - torch: src
    paddle: src
    same_default: true
    note:
      zh: 发送方的全局编号。原代码给出它时照传；只给出 `group_src` 时，要换算成 `group.ranks[group_src]`。
      en: The sender's global rank. Pass it on where the source gives it; where `group_src` is given instead, it is `group.ranks[group_src]`.
    convert: src if group_src is None else group_src if group is None else group.ranks[group_src]
  - torch: group
    paddle: group
  - torch: group_src
    action: rewrite
    note:
      zh: 发送方在组内的编号。
      en: The sender's rank within the group.
  - torch: weights_only
examples:
  - for: [src, group_src]
    title:
      zh: 把组内编号换成全局编号
      en: From a rank in the group to a global rank
    torch: |-
      group = torch.distributed.new_group([2, 3])
      received = [None]
      torch.distributed.scatter_object_list(received, ['a', 'b'], group=group, group_src=0)
    paddle: |-
      group = paddle.distributed.new_group([2, 3])
      received = [None]
      paddle.distributed.scatter_object_list(received, ['a', 'b'], group=group, src=group.ranks[0])
    skip:
      zh: 需要多个进程。
      en: Needs several processes.
