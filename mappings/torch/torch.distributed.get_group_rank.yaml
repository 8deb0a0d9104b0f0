api: torch.distributed.get_group_rank
description:
  zh: 把全局的序号换成组内的序号。
  en: Turns a global rank into a rank in a group.
signature: (group, global_rank)
paddle:
  api: paddle.distributed.communication.group.Group.get_group_rank
  signature: (self, rank)
recipe: group.get_group_rank(global_rank)
params:
  - torch: group
    paddle: self
    differs: usage
    note:
      zh: 进程组；Paddle 只有方法形式，要在它上面调用 `get_group_rank`。
      en: The process group; Paddle has only the method, so call `get_group_rank` on it.
  - torch: global_rank
    paddle: rank
    note:
      zh: 进程的全局序号。
      en: The global rank.
prose:
  zh: 进程不在组内时，PyTorch 报错，Paddle 返回 -1。
  en: For a process outside the group, PyTorch raises and Paddle returns -1.
examples:
  - for: [group]
    torch: |-
      group = torch.distributed.new_group([2, 3])
      result = torch.distributed.get_group_rank(group, 2)
    paddle: |-
      group = paddle.distributed.new_group([2, 3])
      result = group.get_group_rank(2)
    skip:
      zh: 需要多个进程。
      en: Needs several processes.
