api: torch.distributed.all_to_all_single
description:
  zh: 把一个 Tensor 切开发给各进程，并拼接收到的各段。
  en: Splits a tensor among the processes and joins the pieces received.
signature: (output, input, output_split_sizes=None, input_split_sizes=None, group=None, async_op=False, *, config=None)
paddle:
  api: paddle.distributed.alltoall_single
  signature: (out_tensor, in_tensor, in_split_sizes=None, out_split_sizes=None, group=None, sync_op=True)
by_keyword: true
params:
  - torch: output
    paddle: out_tensor
    note:
      zh: 存放收到的各段。
      en: Where the pieces received go.
  - torch: input
    paddle: in_tensor
    note:
      zh: 要切开发出的数据。
      en: The data to split and send.
  - torch: output_split_sizes
    paddle: out_split_sizes
    note:
      zh: 从各进程收到的行数，默认均分。
      en: The rows received from each process; equal by default.
  - torch: input_split_sizes
    paddle: in_split_sizes
    note:
      zh: 发给各进程的行数，默认均分。
      en: The rows sent to each process; equal by default.
  - torch: group
    paddle: group
  - torch: async_op
    paddle: sync_op
    convert: not async_op
  - torch: config
examples:
  - for: [async_op]
    torch: |-
      x = torch.ones([torch.distributed.get_world_size()])
      received = torch.empty_like(x)
      task = torch.distributed.all_to_all_single(received, x, async_op=True)
      task.wait()
    paddle: |-
      x = paddle.ones([paddle.distributed.get_world_size()])
      received = paddle.empty_like(x)
      task = paddle.distributed.alltoall_single(received, x, sync_op=False)
      task.wait()
    skip:
      zh: 需要多个进程。
      en: Needs several processes.
caveats:
  - note:
      zh: 照搬按位置传入的两个切分参数时，发送和接收的行数会被对调。
      en: If the two split sizes are copied by position, the rows sent and the rows received change places.
    if: "'output_split_sizes' in passed and 'output_split_sizes=' not in passed"
    avoided: true
