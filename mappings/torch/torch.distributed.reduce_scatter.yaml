api: torch.distributed.reduce_scatter
description:
  zh: 逐份归约各进程的 Tensor 列表，每个进程得到一份结果。
  en: Reduces a list of tensors across processes, giving each process one result.
signature: (output, input_list, op=ReduceOp.SUM, group=None, async_op=False, *, config=None)
paddle:
  api: paddle.distributed.reduce_scatter
  signature: (tensor, tensor_list, op=0, group=None, sync_op=True)
params:
  - torch: output
    paddle: tensor
    note:
      zh: 用来接收本进程那一份的 Tensor。
      en: Where this process receives its share.
  - torch: input_list
    paddle: tensor_list
    note:
      zh: 本进程提供的各份数据。
      en: The shares that this process contributes.
  - torch: op
    paddle: op
    same_default: true
    note:
      zh: 归约方式，默认为求和。
      en: How to reduce; the default is the sum.
  - torch: group
    paddle: group
  - torch: async_op
    paddle: sync_op
    convert: not async_op
  - torch: config
examples:
  - for: [async_op]
    torch: |-
      x = torch.ones([2])
      parts = [torch.zeros([2]) for _ in range(torch.distributed.get_world_size())]
      task = torch.distributed.reduce_scatter(x, parts, async_op=True)
      task.wait()
    paddle: |-
      x = paddle.ones([2])
      parts = [paddle.zeros([2]) for _ in range(paddle.distributed.get_world_size())]
      task = paddle.distributed.reduce_scatter(x, parts, sync_op=False)
      task.wait()
    skip:
      zh: 需要多个进程。
      en: Needs several processes.
