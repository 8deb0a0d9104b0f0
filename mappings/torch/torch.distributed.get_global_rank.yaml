api: torch.distributed.get_global_rank
description:
  zh: 把组内的序号换成全局的序号。
  en: Turns a rank in a group into a global rank.
signature: (group, group_rank)
paddle:
  api: paddle.distributed.communication.group.Group.get_global_rank
  signature: (self, rank)
recipe: group.get_global_rank(group_rank)
params:
  - torch: group
    paddle: self
    differs: usage
    note:
      zh: 进程组；Paddle 只有方法形式，要在它上面调用 `get_global_rank`。
      en: The process group; Paddle has only the method, so call `get_global_rank` on it.
  - torch: group_rank
    paddle: rank
    note:
      zh: 进程在组内的序号。
      en: The rank within the group.
examples:
  - for: [group]
    torch: |-
      group = torch.distributed.new_group([2, 3])
      result = torch.distributed.get_global_rank(group, 0)
    paddle: |-
      group = paddle.distributed.new_group([2, 3])
      result = group.get_global_rank(0)
    skip:
      zh: 需要多个进程。
      en: Needs several processes.
