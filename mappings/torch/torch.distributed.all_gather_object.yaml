api: torch.distributed.all_gather_object
description:
  zh: 把各进程的 Python 对象收集到每个进程的列表里。
  en: Gathers a Python object from every process into a list on each.
signature: (object_list, obj, group=None, weights_only=False)
paddle:
  api: paddle.distributed.all_gather_object
  signature: (object_list, obj, group=None)
params:
  - torch: object_list
    paddle: object_list
    differs: usage
    note:
      zh: 存放结果的列表。PyTorch 覆盖预先留好的位置，Paddle 追加在末尾。
      en: The list for the results. PyTorch overwrites its slots, and Paddle appends.
  - torch: obj
    paddle: obj
    note:
      zh: 本进程提供的对象，须能被 pickle。
      en: This process's object, which must pickle.
  - torch: group
    paddle: group
  - torch: weights_only
examples:
  - for: [object_list]
    torch: |-
      objects = [None] * torch.distributed.get_world_size()
      torch.distributed.all_gather_object(objects, {'rank': torch.distributed.get_rank()})
    paddle: |-
      objects = []
      paddle.distributed.all_gather_object(objects, {'rank': paddle.distributed.get_rank()})
    skip:
      zh: 需要多个进程。
      en: Needs several processes.
    title:
      zh: 传入空列表
      en: Pass an empty list
caveats:
  - note:
      zh: 照搬 `[None] * world_size` 不会报错，但列表会变成两倍长，前一半仍是 `None`。
      en: Copying `[None] * world_size` raises nothing, but the list doubles in length and its first half stays `None`.
    if: len(object_list) > 0
