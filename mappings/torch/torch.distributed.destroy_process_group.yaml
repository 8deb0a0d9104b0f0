api: torch.distributed.destroy_process_group
description:
  zh: 销毁一个进程组。
  en: Destroys a process group.
signature: (group=None)
paddle:
  api: paddle.distributed.destroy_process_group
  signature: (group=None)
params:
  - torch: group
    paddle: group
    note:
      zh: 要销毁的进程组，不指定时销毁全部。
      en: The group to destroy; all of them by default.
