api: torch.distributed.new_group
description:
  zh: 用部分进程组成新的进程组。
  en: Makes a new group from some of the processes.
signature: (ranks=None, timeout=None, backend=None, pg_options=None, use_local_synchronization=False, group_desc=None, device_id=None, sort_ranks=True)
paddle:
  api: paddle.distributed.new_group
  signature: (ranks=None, backend=None, timeout=..., nccl_comm_init_option=0, nccl_config=None)
by_keyword: true
params:
  - torch: ranks
    paddle: ranks
    note:
      zh: 成员的全局编号，不指定时为全部进程。
      en: The members' global ranks; all processes by default.
  - torch: timeout
    paddle: timeout
    same_default: true
    note:
      zh: 等待其他进程的最长时间。
      en: How long to wait for the other processes.
  - torch: backend
    paddle: backend
    note:
      zh: 通信后端，默认与全局进程组相同。
      en: The communication backend; the global group's by default.
  - torch: pg_options
    action: drop
    note:
      zh: 后端的性能选项。
      en: Performance options for the backend.
  - torch: use_local_synchronization
    action: unsupported
    note:
      zh: 是否只需成员进程调用本函数。
      en: Whether only the members need to make this call.
  - torch: group_desc
    action: drop
    note:
      zh: 写入日志的说明文字。
      en: A description for logs.
  - torch: device_id
    action: drop
    note:
      zh: 提前为哪个设备建立通信器。
      en: The device for which to create the communicator early.
  - torch: sort_ranks
    action: unsupported
    note:
      zh: 是否先把成员按编号排序。
      en: Whether to sort the members by rank first.
  - paddle: nccl_comm_init_option
    note:
      zh: 何时创建 NCCL 通信器。
      en: When to create the NCCL communicator.
  - paddle: nccl_config
    note:
      zh: NCCL 通信器的配置。
      en: Settings for the NCCL communicator.
