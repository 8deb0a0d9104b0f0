api: torch.nn.parallel.DistributedDataParallel
description:
  zh: 多进程数据并行：反向传播时在各进程之间平均梯度。
  en: Multi-process data parallelism, which averages gradients across processes in the backward pass.
signature: (module, device_ids=None, output_device=None, dim=0, broadcast_buffers=None, init_sync=True, process_group=None, bucket_cap_mb=None, find_unused_parameters=False, check_reduction=False, gradient_as_bucket_view=False, static_graph=False, delay_all_reduce_named_params=None, param_to_hook_all_reduce=None, mixed_precision=None, device_mesh=None, skip_all_reduce_unused_params=False, bucket_cap_mb_list=None, batched_grad_copy=False, forward_sync_buffers=None, lazy_bucket_allocation=False)
paddle:
  api: paddle.DataParallel
  signature: (layers, strategy=None, comm_buffer_size=25, last_comm_buffer_size=1, find_unused_parameters=False, group=None)
recipe: paddle.DataParallel(module, comm_buffer_size=25 if bucket_cap_mb is None else bucket_cap_mb, find_unused_parameters=find_unused_parameters, group=process_group)
composite: true
examples:
  - note:
      zh: '`bucket_cap_mb` 对应 `comm_buffer_size`，`process_group` 对应 `group`。设备由启动器指定，`device_ids` 和 `output_device` 可以删去。'
      en: '`bucket_cap_mb` becomes `comm_buffer_size`, and `process_group` becomes `group`. The launcher picks the device, so leave out `device_ids` and `output_device`.'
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
      zh: 通过 `model.module` 取原模型时 Paddle 会报错，改用 `model._layers`。
      en: Reading the wrapped model as `model.module` raises in Paddle; use `model._layers`.
    inputs: [later-use]
  - note:
      zh: 模型带有缓冲区（如批归一化的滑动统计量）时，PyTorch 默认每次前向都同步它们，Paddle 只在构造时同步。需要各进程一致时，请自己调用 `paddle.distributed.broadcast`。
      en: PyTorch by default synchronises buffers, such as batch normalisation's running statistics, on every forward pass, and Paddle only on construction. Where the processes must agree, call `paddle.distributed.broadcast` yourself.
    inputs: [later-use]
