api: torch.distributed.gather_object
description:
  zh: 把各进程的 Python 对象收集到一个进程。
  en: Gathers a Python object from each process into one.
signature: (obj, object_gather_list=None, dst=None, group=None, group_dst=None, weights_only=False)
headline: [object_gather_list, dst]
prose:
  zh: Paddle 只能收集到所有进程，并且是追加到列表里，所以每个进程都要传入空列表。
  en: Paddle can only gather into every process, and appends to the list, so each process passes an empty one.
examples:
  - torch: |-
      rank = torch.distributed.get_rank()
      found = [None] * torch.distributed.get_world_size() if rank == 0 else None
      torch.distributed.gather_object({'rank': rank}, found, dst=0)
    paddle: |-
      rank = paddle.distributed.get_rank()
      found = []
      paddle.distributed.all_gather_object(found, {'rank': rank})
    skip:
      zh: 需要多个进程。
      en: Needs several processes.
