api: torch.distributed.fsdp.FullyShardedDataParallel
description:
  zh: 把参数切分到各进程的数据并行。
  en: Data parallelism with the parameters sharded over processes.
state: missing
reason:
  zh: Paddle 没有 FSDP 的这套接口。`paddle.distributed.group_sharded_parallel` 同时包装模型和优化器：`level='p_g_os'` 切分参数、梯度和优化器状态，`'os_g'` 不切分参数，`offload=True` 转存到 CPU。
  en: "Paddle lacks FSDP's interface. `paddle.distributed.group_sharded_parallel` wraps the model and the optimiser together: `level='p_g_os'` shards parameters, gradients and optimiser state, `'os_g'` leaves the parameters whole, and `offload=True` moves them to the CPU."
signature: (module, process_group=None, sharding_strategy=None, cpu_offload=None, auto_wrap_policy=None, backward_prefetch=..., mixed_precision=None, ignored_modules=None, param_init_fn=None, device_id=None, sync_module_states=False, forward_prefetch=False, limit_all_gathers=True, use_orig_params=False, ignored_states=None, device_mesh=None)
