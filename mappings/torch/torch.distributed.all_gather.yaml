api: torch.distributed.all_gather
description:
  zh: 把各进程的 Tensor 收集到每个进程的列表里。
  en: Gathers every process's tensor into a list on each.
signature: (tensor_list, tensor, group=None, async_op=False, *, config=None)
paddle:
  api: paddle.distributed.all_gather
  signature: (tensor_list, tensor, group=None, sync_op=True)
params:
  - torch: tensor_list
    paddle: tensor_list
    note:
      zh: 按进程编号存放结果的列表；Paddle 也接受空列表。
      en: The list for the results, by rank; Paddle also takes an empty one.
  - torch: tensor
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
      parts = [torch.zeros([2]) for _ in range(torch.distributed.get_world_size())]
      task = torch.distributed.all_gather(parts, x, async_op=True)
      task.wait()
    paddle: |-
      x = paddle.ones([2])
      parts = [paddle.zeros([2]) for _ in range(paddle.distributed.get_world_size())]
      task = paddle.distributed.all_gather(parts, x, sync_op=False)
      task.wait()
    skip:
      zh: 需要多个进程。
      en: Needs several processes.
