api: torch.distributed.tensor.parallel
description:
  zh: 张量并行的工具包。
  en: The toolkit for tensor parallelism.
state: missing
reason:
  zh: Paddle 的张量并行写法不同：把 `paddle.distributed.ColWiseParallel` 和 `paddle.distributed.RowWiseParallel` 按层名列成计划，交给 `paddle.distributed.parallelize`。注意 `paddle.nn.Linear` 的权重是转置的。
  en: 'Paddle states tensor parallelism in another way: list `paddle.distributed.ColWiseParallel` and `paddle.distributed.RowWiseParallel` by layer name in a plan for `paddle.distributed.parallelize`. Note that the weight of `paddle.nn.Linear` is transposed.'
