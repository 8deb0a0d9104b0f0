api: torch.distributed.algorithms
description:
  zh: 梯度压缩等数据并行的扩展。
  en: Extensions of data parallelism, such as gradient compression.
state: missing
reason:
  zh: '`paddle.DataParallel` 不公开梯度的分桶，也没有通信钩子。桶的大小用 `comm_buffer_size` 设置；要自己通信，就在 `no_sync` 下反向，再调用 `paddle.distributed.all_reduce`。'
  en: '`paddle.DataParallel` exposes no gradient buckets and has no communication hooks. Set the bucket size with `comm_buffer_size`; to communicate yourself, run the backward pass under `no_sync` and call `paddle.distributed.all_reduce`.'
