api: torch.distributed.ProcessGroup.rank
description:
  zh: 本进程在组内的序号。
  en: This process's rank in the group.
signature: ()
recipe: self.rank
prose:
  zh: Paddle 的进程组中 `rank` 是属性，不加括号。
  en: In Paddle's group, `rank` is an attribute, with no brackets.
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
