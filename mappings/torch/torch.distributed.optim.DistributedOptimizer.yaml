api: torch.distributed.optim.DistributedOptimizer
description:
  zh: 通过 RPC 更新分散在各进程上的参数。
  en: Updates, over RPC, parameters that live in other processes.
state: missing
reason:
  zh: 它依赖远程引用和分布式自动求导，`paddle.distributed.rpc` 两者都没有。
  en: It rests on remote references and distributed autograd, and `paddle.distributed.rpc` has neither.
alternatives:
  - api: paddle.distributed.fleet.distributed_optimizer
    note:
      zh: 名字相近，但包装的是本地优化器，训练代码要按 Fleet 的方式重写。
      en: Similar in name, but it wraps a local optimiser; the training code has to be rewritten for Fleet.
