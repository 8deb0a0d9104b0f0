api: torch.distributed.reduce_scatter_single
description:
  zh: 归约各进程的 Tensor，再沿第 0 维均分给各进程。
  en: Reduces a tensor across processes and splits it among them along dimension 0.
signature: (output, input, op=ReduceOp.SUM, group=None, async_op=False, *, config=None)
paddle:
  api: paddle.distributed.reduce_scatter
  signature: (tensor, tensor_list, op=0, group=None, sync_op=True)
params:
  - torch: output
    paddle: tensor
    note:
      zh: 用来接收本进程那一份的 Tensor。
      en: Where this process receives its share.
  - torch: input
    paddle: tensor_list
    note:
      zh: 本进程提供的数据；Paddle 的这个参数也接受单个 Tensor。
      en: What this process contributes; Paddle's parameter takes a single tensor too.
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
      x = torch.zeros([2])
      whole = torch.ones([2 * torch.distributed.get_world_size()])
      task = torch.distributed.reduce_scatter_single(x, whole, async_op=True)
      task.wait()
    paddle: |-
      x = paddle.zeros([2])
      whole = paddle.ones([2 * paddle.distributed.get_world_size()])
      task = paddle.distributed.reduce_scatter(x, whole, sync_op=False)
      task.wait()
    skip:
      zh: 需要多个进程。
      en: Needs several processes.
