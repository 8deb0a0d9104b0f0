api: torch.distributed.all_to_all
description:
  zh: 每个进程给每个进程各发一个 Tensor。
  en: Every process sends one tensor to every process.
signature: (output_tensor_list, input_tensor_list, group=None, async_op=False)
paddle:
  api: paddle.distributed.alltoall
  signature: (out_tensor_list, in_tensor_list, group=None, sync_op=True)
params:
  - torch: output_tensor_list
    paddle: out_tensor_list
    note:
      zh: 按发送方编号存放收到的数据。
      en: What was received, by the sender's rank.
  - torch: input_tensor_list
    paddle: in_tensor_list
    note:
      zh: 按接收方编号排列的待发数据。
      en: What to send, by the receiver's rank.
  - torch: group
    paddle: group
  - torch: async_op
    paddle: sync_op
    convert: not async_op
examples:
  - for: [async_op]
    torch: |-
      parts = [torch.zeros([2]) for _ in range(torch.distributed.get_world_size())]
      received = [torch.empty_like(part) for part in parts]
      task = torch.distributed.all_to_all(received, parts, async_op=True)
      task.wait()
    paddle: |-
      parts = [paddle.zeros([2]) for _ in range(paddle.distributed.get_world_size())]
      received = [paddle.empty_like(part) for part in parts]
      task = paddle.distributed.alltoall(received, parts, sync_op=False)
      task.wait()
    skip:
      zh: 需要多个进程。
      en: Needs several processes.
