api: torch.distributed.fsdp.fully_shard
description:
  zh: 就地把模块的参数切分到各进程。
  en: Shards a module's parameters over processes, in place.
state: missing
reason:
  zh: Paddle 没有 FSDP 的这套接口。`paddle.distributed.group_sharded_parallel` 同时包装模型和优化器：`level='p_g_os'` 切分参数、梯度和优化器状态，`'os_g'` 不切分参数，`offload=True` 转存到 CPU。
  en: "Paddle lacks FSDP's interface. `paddle.distributed.group_sharded_parallel` wraps the model and the optimiser together: `level='p_g_os'` shards parameters, gradients and optimiser state, `'os_g'` leaves the parameters whole, and `offload=True` moves them to the CPU."
signature: (module, *, mesh=None, reshard_after_forward=None, shard_placement_fn=None, mp_policy=MixedPrecisionPolicy(param_dtype=None, reduce_dtype=None, output_dtype=None, cast_forward_inputs=True, param_dtype_override_fn=None), offload_policy=OffloadPolicy(), ignored_params=None, dp_mesh_dims=None)
