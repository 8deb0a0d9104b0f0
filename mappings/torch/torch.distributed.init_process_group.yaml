api: torch.distributed.init_process_group
description:
  zh: 初始化全局进程组，分布式通信之前必须调用。
  en: Initialises the global process group, which all communication needs.
signature: (backend=None, init_method=None, timeout=None, world_size=-1, rank=-1, store=None, group_name='', pg_options=None, device_id=None, _ranks=None, enable_reconfigure=False)
paddle:
  api: paddle.distributed.init_parallel_env
  signature: (nccl_config=None)
recipe: paddle.distributed.init_parallel_env() if backend in (None, 'nccl') and init_method is None and store is None and world_size == -1 and rank == -1 else ...
composite: true
examples:
  - note:
      zh: Paddle 从启动器设置的环境变量读取编号、进程数和地址；后端由 `PADDLE_DISTRI_BACKEND` 指定，超时由 `PADDLE_PG_TIMEOUT` 指定，单位为毫秒。
      en: Paddle reads the rank, size and addresses from variables that its launcher sets. `PADDLE_DISTRI_BACKEND` picks the backend, and `PADDLE_PG_TIMEOUT` the timeout in milliseconds.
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
