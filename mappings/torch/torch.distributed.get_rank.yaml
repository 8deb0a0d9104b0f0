api: torch.distributed.get_rank
description:
  zh: 本进程在进程组中的编号。
  en: This process's rank in a group.
signature: (group=None)
paddle:
  api: paddle.distributed.get_rank
  signature: (group=None)
params:
  - torch: group
    paddle: group
    note:
      zh: 要查询的进程组，不指定时为全局进程组。
      en: The group to ask about; the global group by default.
caveats:
  - note:
      zh: 没有初始化进程组时，PyTorch 报错，Paddle 读取环境变量，默认返回 0。
      en: Before the process group is initialised PyTorch raises, while Paddle reads the environment and defaults to 0.
    if: not torch.distributed.is_initialized()
