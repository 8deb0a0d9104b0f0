api: torch.distributed.broadcast_object_list
description:
  zh: 把一个进程的一组 Python 对象发给组内所有进程。
  en: Sends one process's list of Python objects to the whole group.
signature: (object_list, src=None, group=None, device=None, group_src=None, weights_only=False)
headline: [src]
paddle:
  api: paddle.distributed.broadcast_object_list
  signature: (object_list, src, group=None)
params:
  - torch: object_list
    paddle: object_list
    note:
      zh: 发送方的对象；其他进程传入等长的列表来接收。
      en: The sender's objects; the others pass a list of the same length to fill.
  - torch: src
    paddle: src
    note:
      zh: 发送方的全局编号，给出时照常传入。它在 Paddle 中必填，原来只给出 `group_src` 时才需要换算。
      en: The sender's global rank; pass it on if given. Paddle requires it, so convert only where the call gave `group_src` alone.
    set: group.ranks[group_src]
  - torch: group
    paddle: group
  - torch: device
    action: drop
    note:
      zh: 序列化后的对象经由哪个设备传输。
      en: The device through which the pickled objects travel.
  - torch: group_src
    action: rewrite
    note:
      zh: 发送方在组内的编号。
      en: The sender's rank within the group.
  - torch: weights_only
examples:
  - for: [group_src]
    torch: |-
      group = torch.distributed.new_group([2, 3])
      objects = [{'step': 1}]
      torch.distributed.broadcast_object_list(objects, group=group, group_src=0)
    paddle: |-
      group = paddle.distributed.new_group([2, 3])
      objects = [{'step': 1}]
      paddle.distributed.broadcast_object_list(objects, group=group, src=group.ranks[0])
    skip:
      zh: 需要多个进程。
      en: Needs several processes.
