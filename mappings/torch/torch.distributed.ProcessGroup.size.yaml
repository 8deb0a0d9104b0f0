api: torch.distributed.ProcessGroup.size
description:
  zh: 组内进程的数量。
  en: The number of processes in the group.
signature: ()
paddle:
  api: paddle.distributed.communication.group.Group.nranks
recipe: self.nranks
examples:
  - torch: |-
      group = torch.distributed.new_group([0, 1])
      result = group.size()
    paddle: |-
      group = paddle.distributed.new_group([0, 1])
      result = group.nranks
    skip:
      zh: 需要多个进程。
      en: Needs several processes.
