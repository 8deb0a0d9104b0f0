api: torch.distributed.recv_object_list
description:
  zh: 接收另一个进程发来的一组 Python 对象。
  en: Receives a list of Python objects from another process.
signature: (object_list, src=None, group=None, device=None, group_src=None, use_batch=False, weights_only=False)
headline: [src]
paddle:
  api: paddle.distributed.recv_object_list
  signature: (object_list, src=None, group=None, src_in_group=None)
params:
  - torch: object_list
    paddle: object_list
    note:
      zh: 用来接收的列表，与发送方的等长。
      en: The list to fill, as long as the sender's.
  - torch: src
    paddle: src
    note:
      zh: 发送方的全局编号。
      en: The sender's global rank.
  - torch: group
    paddle: group
  - torch: device
    action: drop
    note:
      zh: 序列化后的对象经由哪个设备传输。
      en: The device through which the pickled objects travel.
  - torch: group_src
    paddle: src_in_group
    note:
      zh: 发送方在组内的编号。
      en: The sender's rank within the group.
  - torch: use_batch
    action: drop
    note:
      zh: 是否改用批量点对点通信来传输。
      en: Whether to transfer through batched point-to-point calls.
  - torch: weights_only
caveats:
  - note:
      zh: 省略 `src` 时，PyTorch 接收任何进程发来的数据，Paddle 只接收 0 号进程的。请写明发送方。
      en: Without `src`, PyTorch receives from any process, while Paddle receives from rank 0 only. Name the sender.
    if: src is None and group_src is None
