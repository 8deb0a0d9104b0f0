api: torch.distributed.all_gather_single
description:
  zh: 把各进程的 Tensor 拼接到每个进程的一个 Tensor 里。
  en: Gathers every process's tensor into one tensor on each.
signature: (output_tensor, input_tensor, group=None, async_op=False, *, config=None)
paddle:
  api: paddle.distributed.all_gather
  signature: (tensor_list, tensor, group=None, sync_op=True)
params:
  - torch: output_tensor
    paddle: tensor_list
    note:
      zh: 存放拼接结果的 Tensor；Paddle 的这个参数也接受单个 Tensor。
      en: The tensor for the joined result; Paddle's parameter takes a single tensor too.
  - torch: input_tensor
    paddle: tensor
    note:
      zh: 本进程提供的数据。
      en: What this process contributes.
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
      whole = torch.zeros([2 * torch.distributed.get_world_size()])
      task = torch.distributed.all_gather_single(whole, x, async_op=True)
      task.wait()
    paddle: |-
      x = paddle.ones([2])
      whole = paddle.zeros([2 * paddle.distributed.get_world_size()])
      task = paddle.distributed.all_gather(whole, x, sync_op=False)
      task.wait()
    skip:
      zh: 需要多个进程。
      en: Needs several processes.
