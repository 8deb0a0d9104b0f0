api: torch.distributed.init_process_group
description:
  zh: 初始化全局进程组，分布式通信之前必须调用。
  en: Initialises the global process group, which all communication needs.
signature: (backend=None, init_method=None, timeout=None, world_size=-1, rank=-1, store=None, group_name='', pg_options=None, device_id=None, _ranks=None, enable_reconfigure=False)
paddle:
  api: paddle.distributed.init_parallel_env
  signature: (nccl_config=None)
recipe: paddle.distributed.init_parallel_env() if backend in (None, 'nccl') and init_method is None and store is None and world_size == -1 and rank == -1 else ...
params:
  - torch: backend
    action: rewrite
    note:
      zh: 通信后端；Paddle 按设备选择，也可由环境变量 `PADDLE_DISTRI_BACKEND` 指定。
      en: The backend; Paddle chooses by device, or reads `PADDLE_DISTRI_BACKEND`.
  - torch: init_method
    action: rewrite
    note:
      zh: 各进程会合的地址。
      en: The address where the processes meet.
  - torch: timeout
    action: rewrite
    note:
      zh: 通信的超时；Paddle 由环境变量 `PADDLE_PG_TIMEOUT` 指定，单位为毫秒。
      en: The timeout of communication; Paddle reads `PADDLE_PG_TIMEOUT`, in milliseconds.
  - torch: world_size
    action: rewrite
    note:
      zh: 进程的总数。
      en: The number of processes.
  - torch: rank
    action: rewrite
    note:
      zh: 本进程的编号。
      en: This process's rank.
  - torch: store
    action: unsupported
    note:
      zh: 各进程用来交换连接信息的键值存储。
      en: The key-value store through which processes exchange connection details.
  - torch: group_name
    action: drop
    note:
      zh: 已弃用的组名，不起作用。
      en: A deprecated name for the group, which has no effect.
  - torch: pg_options
    action: unsupported
    note:
      zh: 后端专有的选项。
      en: Options particular to the backend.
  - torch: device_id
    action: rewrite
    note:
      zh: 本进程绑定的设备。
      en: The device that this process is bound to.
  - torch: _ranks
    action: unsupported
    note:
      zh: 内部使用的进程编号列表。
      en: A list of ranks, for internal use.
  - torch: enable_reconfigure
    action: unsupported
    note:
      zh: 是否允许之后重新配置进程组。
      en: Whether the group may be reconfigured later.
  - paddle: nccl_config
    note:
      zh: NCCL 通信器的配置。
      en: The configuration of the NCCL communicator.
examples:
  - for: [backend, init_method, timeout, world_size, rank, device_id]
    note:
      zh: 地址、进程数、编号和设备都由启动器通过环境变量交给 Paddle，不写在代码里。
      en: The launcher gives Paddle the address, the number of processes, the rank and the device through environment variables, so the code does not name them.
    torch: |-
      # torchrun --nproc-per-node 2 train.py
      import os

      torch.distributed.init_process_group('nccl')
      torch.cuda.set_device(int(os.environ['LOCAL_RANK']))
    paddle: |-
      # python -m paddle.distributed.launch --gpus 0,1 train.py
      paddle.distributed.init_parallel_env()
    skip:
      zh: 需要多个进程。
      en: Needs several processes.
caveats:
  - note:
      zh: 只有一个进程时，`init_parallel_env` 只给出警告，不创建进程组。单进程也要运行的代码，请先判断 `paddle.distributed.get_world_size() > 1` 再通信。
      en: With a single process, `init_parallel_env` only warns, and creates no group. Code that must also run as one process should check `paddle.distributed.get_world_size() > 1` before communicating.
    inputs: [later-use]
