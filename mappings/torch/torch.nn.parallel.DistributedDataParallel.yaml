api: torch.nn.parallel.DistributedDataParallel
description:
  zh: 多进程数据并行：反向传播时在各进程之间平均梯度。
  en: Multi-process data parallelism, which averages gradients across processes in the backward pass.
signature: (module, device_ids=None, output_device=None, dim=0, broadcast_buffers=None, init_sync=True, process_group=None, bucket_cap_mb=None, find_unused_parameters=False, check_reduction=False, gradient_as_bucket_view=False, static_graph=False, delay_all_reduce_named_params=None, param_to_hook_all_reduce=None, mixed_precision=None, device_mesh=None, skip_all_reduce_unused_params=False, bucket_cap_mb_list=None, batched_grad_copy=False, forward_sync_buffers=None, lazy_bucket_allocation=False)
paddle:
  api: paddle.DataParallel
  signature: (layers, strategy=None, comm_buffer_size=25, last_comm_buffer_size=1, find_unused_parameters=False, group=None)
recipe: paddle.DataParallel(module, comm_buffer_size=25 if bucket_cap_mb is None else bucket_cap_mb, find_unused_parameters=find_unused_parameters, group=process_group)
by_keyword: true
params:
  - torch: module
    paddle: layers
    note:
      zh: 要并行训练的模型。
      en: The model to train in parallel.
  - torch: device_ids
    action: drop
    note:
      zh: 模型所在的 GPU；Paddle 由启动器指定。
      en: The model's GPU; in Paddle the launcher chooses it.
  - torch: output_device
    action: drop
    note:
      zh: 输出所在的设备；Paddle 把输出留在本进程的设备上。
      en: The device of the output; Paddle leaves it on this process's device.
  - torch: dim
    action: drop
    note:
      zh: 沿哪一维把输入切给各个设备；每个进程只用一块 GPU 时不起作用。
      en: The dimension along which input is split among devices; it has no effect with one GPU a process.
  - torch: broadcast_buffers
    action: unsupported
    note:
      zh: 是否在每次前向之前同步缓冲区。
      en: Whether buffers are synchronised before each forward pass.
  - torch: init_sync
    action: unsupported
    note:
      zh: 是否在构造时同步参数和缓冲区；Paddle 总会同步。
      en: Whether parameters and buffers are synchronised at construction; Paddle always does so.
  - torch: process_group
    paddle: group
    note:
      zh: 在哪个进程组内平均梯度，默认是全部进程。
      en: The group in which gradients are averaged, by default all processes.
  - torch: bucket_cap_mb
    paddle: comm_buffer_size
    same_default: true
    note:
      zh: 每次通信最多合并多少 MB 的梯度。
      en: How many MB of gradients one communication may hold.
  - torch: find_unused_parameters
    paddle: find_unused_parameters
    note:
      zh: 是否查找没有参与本次前向的参数，以免等待它们的梯度。
      en: Whether to look for parameters that the forward pass did not use, so as not to wait for their gradients.
  - torch: check_reduction
    action: drop
    note:
      zh: 已弃用，不起作用。
      en: Deprecated, and has no effect.
  - torch: gradient_as_bucket_view
    action: drop
    note:
      zh: 是否让梯度与通信缓冲区共用内存。
      en: Whether gradients share memory with the communication buckets.
  - torch: static_graph
    action: unsupported
    note:
      zh: 声明计算图每次迭代都不变，以便优化。
      en: Declares that the graph is the same in each iteration, to allow optimisations.
  - torch: delay_all_reduce_named_params
    action: unsupported
    note:
      zh: 推迟同步梯度的那些参数。
      en: The parameters whose gradients are synchronised late.
  - torch: param_to_hook_all_reduce
    action: unsupported
    note:
      zh: 哪个参数的梯度就绪时开始被推迟的同步。
      en: The parameter whose gradient starts the delayed synchronisation.
  - torch: mixed_precision
    action: unsupported
    note:
      zh: 参数、缓冲区和通信所用的低精度类型。
      en: The low-precision dtypes of parameters, buffers and communication.
  - torch: device_mesh
    action: unsupported
    note:
      zh: 代替 `process_group` 的进程网格。
      en: A mesh that stands for `process_group`.
  - torch: skip_all_reduce_unused_params
    action: unsupported
    note:
      zh: 是否不同步未用到的参数的梯度。
      en: Whether the gradients of unused parameters are left unsynchronised.
  - torch: bucket_cap_mb_list
    action: unsupported
    note:
      zh: 逐个给出各通信缓冲区的大小。
      en: The size of each communication bucket in turn.
  - torch: batched_grad_copy
    action: unsupported
    note:
      zh: 是否把梯度成批复制进通信缓冲区。
      en: Whether gradients are copied to the buckets in batches.
  - torch: forward_sync_buffers
    action: unsupported
    note:
      zh: 是否在前向时同步缓冲区。
      en: Whether buffers are synchronised in the forward pass.
  - torch: lazy_bucket_allocation
    action: unsupported
    note:
      zh: 是否推迟分配通信缓冲区。
      en: Whether the buckets are allocated late.
  - paddle: strategy
    note:
      zh: 已弃用的并行配置。
      en: A deprecated parallel configuration.
  - paddle: last_comm_buffer_size
    note:
      zh: 最后一次通信最多合并多少 MB 的梯度。
      en: How many MB of gradients the last communication may hold.
examples:
  - markdown: true
    torch: |-
      torch.distributed.init_process_group('nccl')
      rank = torch.distributed.get_rank()
      model = torch.nn.parallel.DistributedDataParallel(
          nn.Linear(3, 4).cuda(rank), device_ids=[rank], bucket_cap_mb=50, find_unused_parameters=True
      )
    paddle: |-
      paddle.distributed.init_parallel_env()
      model = paddle.DataParallel(nn.Linear(3, 4), comm_buffer_size=50, find_unused_parameters=True)
    skip:
      zh: 需要多个进程。
      en: Needs several processes.
caveats:
  - note:
      zh: 通过 `model.module` 取原模型时 Paddle 会报错，改用私有属性 `model._layers`。
      en: Reading the wrapped model as `model.module` raises in Paddle; use the private `model._layers`.
    inputs: [member-read]
    members: [module]
    signs: [module]
  - note:
      zh: 模型带有缓冲区（如批归一化的滑动统计量）时，PyTorch 默认每次前向都同步它们，Paddle 只在构造时同步。需要各进程一致时，请自己调用 `paddle.distributed.broadcast`。
      en: PyTorch by default synchronises buffers, such as batch normalisation's running statistics, on every forward pass, and Paddle only on construction. Where the processes must agree, call `paddle.distributed.broadcast` yourself.
    if: broadcast_buffers != False and len(list(module.buffers())) > 0
