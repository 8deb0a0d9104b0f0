api: torch.distributed.send_object_list
description:
  zh: 把一组 Python 对象发给另一个进程。
  en: Sends a list of Python objects to another process.
signature: (object_list, dst=None, group=None, device=None, group_dst=None, use_batch=False, weights_only=False)
headline: [dst]
paddle:
  api: paddle.distributed.send_object_list
  signature: (object_list, dst=None, group=None, dst_in_group=None)
params:
  - torch: object_list
    paddle: object_list
    note:
      zh: 要发送的对象，须能被 pickle。
      en: The objects to send, which must pickle.
  - torch: dst
    paddle: dst
    note:
      zh: 接收方的全局编号。
      en: The receiver's global rank.
  - torch: group
    paddle: group
  - torch: device
    action: drop
    note:
      zh: 序列化后的对象经由哪个设备传输。
      en: The device through which the pickled objects travel.
  - torch: group_dst
    paddle: dst_in_group
    note:
      zh: 接收方在组内的编号。
      en: The receiver's rank within the group.
  - torch: use_batch
    action: drop
    note:
      zh: 是否改用批量点对点通信来传输。
      en: Whether to transfer through batched point-to-point calls.
  - torch: weights_only
