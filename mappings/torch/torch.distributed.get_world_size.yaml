api: torch.distributed.get_world_size
description:
  zh: 进程组中的进程个数。
  en: The number of processes in a group.
signature: (group=None)
paddle:
  api: paddle.distributed.get_world_size
  signature: (group=None)
params:
  - torch: group
    paddle: group
    note:
      zh: 要查询的进程组，不指定时为全局进程组。
      en: The group to ask about; the global group by default.
caveats:
  - note:
      zh: 没有初始化进程组时，PyTorch 报错，Paddle 读取环境变量，默认返回 1。
      en: Before the process group is initialised PyTorch raises, while Paddle reads the environment and defaults to 1.
    if: not torch.distributed.is_initialized()
