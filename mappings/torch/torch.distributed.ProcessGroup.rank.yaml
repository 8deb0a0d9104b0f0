api: torch.distributed.ProcessGroup.rank
description:
  zh: 本进程在组内的序号。
  en: This process's rank in the group.
signature: ()
paddle:
  api: paddle.distributed.communication.group.Group.rank
recipe: self.rank
examples:
  - torch: |-
      group = torch.distributed.new_group([0, 1])
      result = group.rank()
    paddle: |-
      group = paddle.distributed.new_group([0, 1])
      result = group.rank
    skip:
      zh: 需要多个进程。
      en: Needs several processes.
