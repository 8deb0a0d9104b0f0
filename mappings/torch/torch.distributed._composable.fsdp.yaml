api: torch.distributed._composable.fsdp
description:
  zh: '`torch.distributed.fsdp.fully_shard` 的旧位置。'
  en: The former location of `torch.distributed.fsdp.fully_shard`.
state: missing
reason:
  zh: Paddle 没有 FSDP 的这套接口。`paddle.distributed.group_sharded_parallel` 同时包装模型和优化器：`level='p_g_os'` 切分参数、梯度和优化器状态，`'os_g'` 不切分参数，`offload=True` 转存到 CPU。
  en: "Paddle lacks FSDP's interface. `paddle.distributed.group_sharded_parallel` wraps the model and the optimiser together: `level='p_g_os'` shards parameters, gradients and optimiser state, `'os_g'` leaves the parameters whole, and `offload=True` moves them to the CPU."
